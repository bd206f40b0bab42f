#pragma once

#include "core/error.hpp"

namespace ui {

/// Why what the player typed or pasted is refused.
inline Phrase objection_to(const core::InputError& error) {
    return tr("That will not do: {cause}.").with("cause", error.cause());
}

} // namespace ui
