#pragma once

#include "table/record_codec.hpp"

#include "fuzz.hpp"

/// Whatever opens, as a file or as a line, can be written both ways and opened again.
template <typename Game>
void try_saved_game(std::string_view bytes) {
    // A line has neither the sides' names nor the seat that a distant game is seen from.
    const auto shared_setup = [](const typename Game::Match& match) {
        core::Json json = Game::setup_json(match.setup());
        json.erase("names");
        return json;
    };
    const auto check = [&](const table::Record<Game>& record) {
        const core::Json json = table::record_json(record);
        require(table::record_json(table::read_record<Game>(core::parse_json(json.dump()))) == json);
        const typename Game::Match again = table::parse_line<Game>(table::line_of<Game>(record.match));
        require(shared_setup(again) == shared_setup(record.match) && again.moves() == record.match.moves());
    };
    if (const auto record = accepted([&] { return table::read_record<Game>(core::parse_json(bytes)); })) {
        check(*record);
    }
    if (const auto match = accepted([&] { return table::parse_line<Game>(bytes); })) {
        check({{*match, {}}});
    }
}
