#include "online/sheet.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"
#include "core/person.hpp"
#include "online/ticket.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace online {
namespace {

using core::Json;

const Json& short_list(const Json& json, std::string_view key, std::size_t most) {
    const Json& list = core::list_or_none(json, key);
    if (list.size() > most) {
        throw core::InputError(tr("{what} is too long").with("what", core::quoted_key(key)));
    }
    return list;
}

std::size_t read_seat(const Json& value, const Sheet& sheet) {
    return static_cast<std::size_t>(core::read_count(value, core::quoted_key("seat"), sheet.seats.size() - 1));
}

Chair read_chair(const Json& json) {
    Chair chair{.holder = core::read_choice(core::field(json, "holder", core::each_of("seats")),
                                            core::quoted_key("holder"), all_holders),
                .name = core::tidy_name(core::text_or(json, "name", "")),
                .resigned = core::flag_or(json, "resigned", false),
                .away = core::flag_or(json, "away", false)};
    chair.picture = chair.name.empty() ? "" : core::known_picture(core::text_or(json, "picture", ""));
    return chair;
}

TakeBack read_take_back(const Json& json, const Sheet& sheet) {
    TakeBack asked{.number = core::count_or(json, "number", 0),
                   .seat = read_seat(core::field(json, "seat", core::quoted_key("take_back")), sheet),
                   .to = static_cast<std::size_t>(core::count_or(json, "to", 0, UINT32_MAX)),
                   .declined = core::flag_or(json, "declined", false)};
    for (const Json& seat : short_list(json, "awaited", max_seats)) {
        asked.awaited.push_back(read_seat(seat, sheet));
    }
    return asked;
}

Remark read_remark(const Json& json, const Sheet& sheet) {
    const Phrase what = core::each_of("reactions");
    return {.number = core::count_or(json, "number", 0),
            .seat = read_seat(core::field(json, "seat", what), sheet),
            .reaction =
                core::read_choice(core::field(json, "reaction", what), core::quoted_key("reaction"), all_reactions)};
}

Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

} // namespace

std::string_view key_of(Holder holder) {
    constexpr std::array<std::string_view, all_holders.size()> keys{"nobody", "person", "computer"};
    return keys.at(static_cast<std::size_t>(holder));
}

std::string_view key_of(Reaction reaction) {
    constexpr std::array<std::string_view, all_reactions.size()> keys{"hello", "nice",   "thinking", "oops",
                                                                      "wow",   "thanks", "later",    "good-game"};
    return keys.at(static_cast<std::size_t>(reaction));
}

std::size_t Sheet::count(Holder holder) const {
    return static_cast<std::size_t>(std::ranges::count(seats, holder, &Chair::holder));
}

std::vector<std::size_t> Sheet::last_side(const std::vector<std::vector<std::size_t>>& sides) const {
    const auto plays_on = [this](const std::vector<std::size_t>& side) {
        return std::ranges::none_of(side, [this](std::size_t seat) { return seats.at(seat).resigned; });
    };
    return sides.size() > 1 && std::ranges::count_if(sides, plays_on) == 1 ? *std::ranges::find_if(sides, plays_on)
                                                                           : std::vector<std::size_t>();
}

std::string free_picture(const Sheet& sheet, const std::string& wanted) {
    const auto is_free = [&sheet](std::string_view picture) {
        return std::ranges::count(sheet.seats, picture, &Chair::picture) == 0;
    };
    // A robot would pass for a computer.
    const auto is_spare = [&is_free](std::string_view picture) {
        return picture != core::computer_picture && is_free(picture);
    };
    static_assert(core::player_pictures.size() > max_seats + 1);
    return is_free(wanted) ? wanted : std::string(*std::ranges::find_if(core::player_pictures, is_spare));
}

Sheet read_sheet(const Json& json) {
    const Phrase the_game = tr("what a fault is in", "the game");
    Sheet sheet{.revision = core::count_or(json, "revision", 0),
                .take_backs = core::count_or(json, "take_backs", 0),
                .aids = core::flag_or(json, "aids", false)};
    for (const Json& chair : short_list(json, "seats", max_seats)) {
        sheet.seats.push_back(read_chair(chair));
    }
    if (sheet.seats.empty()) {
        throw core::InputError(tr("{what} has no {key}").with("what", the_game).with("key", core::quoted_key("seats")));
    }
    if (const Json* asked = core::find_field(json, "take_back", the_game)) {
        sheet.take_back = read_take_back(*asked, sheet);
    }
    for (const Json& remark : short_list(json, "reactions", Sheet::most_remarks)) {
        sheet.remarks.push_back(read_remark(remark, sheet));
    }
    if (const Json* code = core::find_field(json, "rematch", the_game)) {
        sheet.rematch = read_code(*code);
    }
    return sheet;
}

Json sheet_json(const Sheet& sheet) {
    Json json{{"revision", sheet.revision}, {"take_backs", sheet.take_backs}, {"aids", sheet.aids},
              {"take_back", nullptr},       {"reactions", Json::array()},     {"rematch", text_or_null(sheet.rematch)}};
    for (const Chair& chair : sheet.seats) {
        json["seats"].push_back({{"holder", key_of(chair.holder)},
                                 {"name", text_or_null(chair.name)},
                                 {"picture", text_or_null(chair.picture)},
                                 {"resigned", chair.resigned},
                                 {"away", chair.away}});
    }
    if (const std::optional<TakeBack>& asked = sheet.take_back) {
        json["take_back"] = {{"number", asked->number},
                             {"seat", asked->seat},
                             {"to", asked->to},
                             {"awaited", asked->awaited},
                             {"declined", asked->declined}};
    }
    for (const Remark& remark : sheet.remarks) {
        json["reactions"].push_back(
            {{"number", remark.number}, {"seat", remark.seat}, {"reaction", key_of(remark.reaction)}});
    }
    return json;
}

} // namespace online
