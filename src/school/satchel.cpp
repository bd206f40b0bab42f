#include "school/satchel.hpp"

#include "core/fields.hpp"
#include "core/person.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace school {
namespace {

using core::Json;

online::Ticket read_class_ticket(const Json& json) {
    online::Ticket ticket = online::read_ticket(json);
    if (const Json* token = core::find_field(json, "token", core::quoted_key("school"))) {
        ticket.token = online::read_token(*token);
    }
    return ticket;
}

Json class_ticket_json(const online::Ticket& ticket) {
    Json json = online::ticket_json(ticket);
    if (!ticket.token.empty()) {
        json["token"] = ticket.token;
    }
    return json;
}

Work read_work(const Json& json) {
    Work work{.id = core::read_text(core::field(json, "id", core::each_of("works")), core::quoted_key("id")),
              .line = core::text_or(json, "assignment", ""),
              .marks = read_marks(core::list_or_none(json, "marks"))};
    if (const Json& place = core::object_or_none(json, "class"); !place.empty()) {
        work.enrolment = {.ticket = read_class_ticket(place),
                          .claim = core::text_or(place, "claim", ""),
                          .name = core::tidy_name(core::text_or(place, "name", ""))};
    }
    return work;
}

Json work_json(const Work& work) {
    Json json{{"id", work.id}, {"assignment", work.line}, {"marks", marks_json(work.marks)}};
    if (work.enrolment) {
        json["class"] = class_ticket_json(work.enrolment->ticket);
        json["class"]["claim"] = work.enrolment->claim;
        json["class"]["name"] = work.enrolment->name;
    }
    return json;
}

template <typename Item, typename Test>
const Item* first_that(const std::vector<Item>& items, const Test& test) {
    const auto found = std::ranges::find_if(items, test);
    return found == items.end() ? nullptr : &*found;
}

} // namespace

const Work* Satchel::work(std::string_view id) const {
    return first_that(works, [id](const Work& each) { return each.id == id; });
}

const Work* Satchel::work_in(const online::Ticket& live_class) const {
    return first_that(
        works, [&](const Work& each) { return each.enrolment && is_same_class(each.enrolment->ticket, live_class); });
}

const TaughtClass* Satchel::taught(const online::Ticket& live_class) const {
    return first_that(classes, [&](const TaughtClass& each) { return is_same_class(each.ticket, live_class); });
}

bool is_same_class(const online::Ticket& first, const online::Ticket& second) {
    return first.server == second.server && first.code == second.code;
}

Satchel read_satchel(const Json& json) {
    Satchel satchel{.draft = core::text_or(json, "draft", ""), .board = core::text_or(json, "board", "")};
    for (const Json& work : core::list_or_none(json, "works")) {
        satchel.works.push_back(read_work(work));
    }
    for (const Json& taught : core::list_or_none(json, "classes")) {
        satchel.classes.push_back({.ticket = read_class_ticket(taught),
                                   .line = core::text_or(taught, "assignment", ""),
                                   .date = core::text_or(taught, "date", "")});
    }
    return satchel;
}

Json satchel_json(const Satchel& satchel) {
    Json json{{"draft", satchel.draft}, {"board", satchel.board}, {"works", Json::array()}, {"classes", Json::array()}};
    for (const Work& work : satchel.works) {
        json["works"].push_back(work_json(work));
    }
    for (const TaughtClass& taught : satchel.classes) {
        Json& entry = json["classes"].emplace_back(class_ticket_json(taught.ticket));
        entry["assignment"] = taught.line;
        entry["date"] = taught.date;
    }
    return json;
}

} // namespace school
