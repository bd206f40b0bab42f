#include "nim/shift/deed.hpp"

#include "core/choice.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "nim/codec.hpp"

#include <fmt/format.h>

namespace nim {
namespace {

constexpr std::array<std::string_view, 9> deed_keys{"admit", "first",  "second",  "move", "use",
                                                    "study", "finish", "give-up", "go-on"};

bool has_index(Deed::Kind kind) {
    return kind == Deed::Kind::admit || kind == Deed::Kind::use || kind == Deed::Kind::study;
}

} // namespace

std::string deed_text(const Deed& deed) {
    std::string text(deed_keys.at(static_cast<std::size_t>(deed.kind)));
    if (deed.kind == Deed::Kind::move) {
        return text + " " + move_text(deed.move);
    }
    if (deed.kind == Deed::Kind::use) {
        text += fmt::format(" {}", key_of(deed.tool));
    }
    return has_index(deed.kind) ? fmt::format("{} {}", text, deed.index + 1) : text;
}

Deed parse_deed(std::string_view text) {
    const std::string plain = core::plain_text(text);
    text = core::trimmed(plain);
    Deed deed{.kind = static_cast<Deed::Kind>(core::choose_key(verbatim("deed"), core::take_word(text), deed_keys))};
    if (deed.kind == Deed::Kind::move) {
        deed.move = parse_move(text);
    } else if (deed.kind == Deed::Kind::use) {
        deed.tool = core::choose(verbatim("tool"), core::take_word(text), all_tools);
    }
    if (has_index(deed.kind)) {
        // 0 wraps round to an index that nothing has.
        deed.index = static_cast<std::size_t>(core::parse_number(text, verbatim("deed"), max_organs)) - 1;
    }
    return deed;
}

} // namespace nim
