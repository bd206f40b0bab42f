#pragma once

#include "nim/position.hpp"
#include "nim/shift/patients.hpp"

#include <string>
#include <string_view>

namespace nim {

/// One thing that the player does in a shift.
struct Deed {
    enum class Kind {
        admit, ///< The patient with this index.
        first,
        second,
        move,
        use,    ///< A tool, on the organ with this index if it needs one.
        study,  ///< Spends this patient's time for a chart on the condition of the organ with this index.
        finish, ///< Has a plain win played out.
        give_up,
        go_on
    };

    Kind kind = Kind::go_on;
    std::size_t index = 0;
    Move move;
    Tool tool = Tool::stethoscope;

    bool operator==(const Deed&) const = default;
};

/// With indexes counted from 1: "admit 2", "move 3 from 1", "use tourniquet 2", "go-on".
std::string deed_text(const Deed& deed);
/// Whether it may be done is for the shift to say. Throws core::InputError.
Deed parse_deed(std::string_view text);

} // namespace nim
