#include "nim/codec.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "nim/names.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iterator>
#include <sstream>

namespace nim {
namespace {

using core::Json;

Phrase the_setup() {
    return tr("what a fault is in", "the setup");
}

Phrase the_move() {
    return tr("what a fault is in", "the move");
}

Variant read_rule(const Json& value) {
    const std::string name = core::read_text(value, core::quoted_key("rule"));
    if (std::optional<Variant> variant = rule_named(core::trimmed(name))) {
        return std::move(*variant);
    }
    refuse_rule(verbatim("rule"), name);
}

Variant read_variant(const Json& json) {
    const Json* rule = core::find_field(json, "rule", the_setup());
    Variant variant = rule == nullptr ? Variant{} : read_rule(*rule);
    variant.misere = core::flag_or(json, "misere", false);
    if (const Json* cap = core::find_field(json, "max_take", the_setup())) {
        variant.max_take = core::read_count(*cap, core::quoted_key("max_take"));
    }
    return variant;
}

/// A misspelt key would make it another move.
void refuse_unknown_keys(const Json& move) {
    for (const auto& [key, value] : core::read_object(move, the_move()).items()) {
        if (key != "pile" && key != "take" && key != "after" && key != "both") {
            throw core::InputError(tr("a move has no {key}").with("key", verbatim(core::in_quotes(key))));
        }
    }
}

} // namespace

std::array<std::string, 2> read_names(const Json& json) {
    std::vector<std::string> names = core::texts_or_none(json, "names");
    names.resize(2);
    return {side_name(names[0]), side_name(names[1])};
}

Setup read_setup(const Json& json) {
    Setup setup{.piles = {}, .variant = read_variant(json)};
    for (const Json& pile : core::read_list(core::field(json, "piles", the_setup()), core::quoted_key("piles"))) {
        setup.piles.push_back(core::read_count(pile, core::each_of("piles")));
    }
    if (const Json* opponent = core::find_field(json, "opponent", the_setup())) {
        setup.opponent = core::read_choice(*opponent, verbatim("opponent"), all_opponents);
    }
    if (const Json* starter = core::find_field(json, "starter", the_setup())) {
        setup.starter = core::read_choice(*starter, verbatim("starter"), both_sides);
    }
    setup.varied = core::flag_or(json, "varied", false);
    setup.perfect = core::flag_or(json, "perfect", false);
    setup.seed = core::count_or(json, "seed", 0);
    setup.names = read_names(json);
    setup.variant = with_usual_trees(setup.variant, setup.piles);
    validate(setup);
    return setup;
}

Json setup_json(const Setup& setup) {
    Json json{{"piles", setup.piles},
              {"rule", rule_text(setup.variant)},
              {"misere", setup.variant.misere},
              {"max_take", setup.variant.max_take ? Json(*setup.variant.max_take) : Json()},
              {"opponent", key_of(setup.opponent)},
              {"starter", key_of(setup.starter)},
              {"varied", setup.varied},
              {"seed", setup.seed}};
    if (setup.perfect) {
        json["perfect"] = true;
    }
    if (setup.has_names()) {
        json["names"] = setup.names;
    }
    return json;
}

Move read_move(const Json& json) {
    refuse_unknown_keys(json);
    return {.pile = static_cast<std::size_t>(
                core::read_count(core::field(json, "pile", the_move()), core::quoted_key("pile"), SIZE_MAX)),
            .take = core::read_count(core::field(json, "take", the_move()), core::quoted_key("take")),
            .after = core::count_or(json, "after", 0),
            .both = core::flag_or(json, "both", false)};
}

Json move_json(const Move& move) {
    Json json{{"pile", move.pile}, {"take", move.take}};
    if (move.after != 0) {
        json["after"] = move.after;
    }
    if (move.both) {
        json["both"] = true;
    }
    return json;
}

std::string move_text(const Move& move) {
    if (move.both) {
        return fmt::format("{} from both", move.take);
    }
    if (move.take == 0) {
        return fmt::format("split {} from {}", move.after, move.pile + 1);
    }
    return fmt::format("{} from {}{}", move.take, move.pile + 1,
                       move.after == 0 ? "" : fmt::format(" leaving {} after", move.after));
}

Move parse_move(std::string_view text) {
    std::istringstream stream(core::lower_case(core::plain_text(text)));
    std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
    if (words.size() == 4 && words[0] == "split") {
        words = {"0", words[2], words[3], "leaving", words[1], "after"};
    }
    const bool splits = words.size() == 6 && words[3] == "leaving" && words[5] == "after";
    if ((words.size() != 3 && !splits) || words[1] != "from") {
        // Translators: "2 from 1" is typed so in every language.
        throw core::InputError(
            tr("{text} is not a move, such as 2 from 1").with("text", verbatim(core::in_quotes(core::trimmed(text)))));
    }
    Move move{.take = core::parse_number(words[0], tr("what a fault is in", "the amount")),
              .after = splits ? core::parse_number(words[4], tr("what a fault is in", "the rest")) : 0,
              .both = words[2] == "both"};
    if (!move.both) {
        // Pile 0 wraps round to one that no board has.
        move.pile =
            static_cast<std::size_t>(core::parse_number(words[2], tr("what a fault is in", "the pile"), SIZE_MAX)) - 1;
    }
    return move;
}

} // namespace nim
