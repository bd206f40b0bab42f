#include "nim_game/board/fitting.hpp"

namespace nim_game {

void write_what_fits(ui::Canvas& canvas, std::initializer_list<Phrase> wordings, const ui::Rect& box,
                     const ui::TextStyle& style) {
    for (const Phrase& wording : wordings) {
        if (canvas.fits(wording, box.size(), style)) {
            canvas.text(wording, box, style);
            return;
        }
    }
}

} // namespace nim_game
