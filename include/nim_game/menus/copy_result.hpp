#pragma once

#include "ui/buttons.hpp"
#include "ui/clipboard.hpp"
#include "ui/context.hpp"

#include <utility>

namespace nim_game {

/// Puts a result on the clipboard, in the player's language. `context` must outlive the frame.
inline ui::Button copy_result_button(ui::Context& context, Phrase result) {
    return {.id = "copy",
            .label = tr("Copy result"),
            .on_press =
                [&context, result = std::move(result)] {
                    ui::copy_text(context, context.language.catalogue("").word(result));
                },
            .icon = "copy"};
}

} // namespace nim_game
