#pragma once

#include "table/record_codec.hpp"

#include "fuzz.hpp"

/// Whatever opens, as a file or as a line, can be written both ways and opened again.
template <typename Game>
void try_saved_game(std::string_view bytes) {
    const auto check = [](const table::Record<Game>& record) {
        const core::Json json = table::record_json(record);
        require(table::record_json(table::read_record<Game>(core::parse_json(json.dump()))) == json);
        const typename Game::Match again = table::parse_line<Game>(table::line_of<Game>(record.match));
        require(again.setup() == record.match.setup() && again.moves() == record.match.moves());
    };
    if (const auto record = accepted([&] { return table::read_record<Game>(core::parse_json(bytes)); })) {
        check(*record);
    }
    if (const auto match = accepted([&] { return table::parse_line<Game>(bytes); })) {
        check({{*match, {}}});
    }
}
