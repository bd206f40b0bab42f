#include "ui/text_field.hpp"

#include "core/letters.hpp"
#include "ui/clipboard.hpp"
#include "ui/scenes/keyboard.hpp"

namespace ui {
namespace {

using Stride = TextEdit::Stride;

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

} // namespace

TextField::TextField(Context& context, Scene& owner, Options options)
    : context_(&context), owner_(&owner), options_(std::move(options)), edit_(options_.most_letters) {}

void TextField::set_text(std::string_view text) {
    edit_.reset(text);
    edit_.select_all();
    stops_.clear();
}

bool TextField::press(const KeyPress& press) {
    if (!composition_.empty()) {
        return true;
    }
    if (press.chord() == "Enter") {
        if (!press.repeat) {
            options_.on_enter();
        }
        return true;
    }
    bool is_taken = false;
    change([&] { is_taken = edit_by(press); });
    // A letter's text comes as an event of its own, and its key must be no shortcut meanwhile.
    return is_taken || press.key.size() == 1 || press.key == "Space";
}

void TextField::type(std::string_view text) {
    composition_.clear();
    change([&] {
        if (!edit_.insert(text)) {
            context_->refuse(
                trn("There is room for {count} letter.", "There is room for {count} letters.", edit_.most_letters()));
        }
    });
}

void TextField::replace(std::string_view text) {
    edit_.select_all();
    if (text.empty()) {
        press({"Backspace"});
    } else {
        type(text);
    }
}

void TextField::point(const PointerDown& down, bool had_focus) {
    composition_.clear();
    touched_at_ = context_->now();
    is_dragging_ = false;
    if (context_->device == Device::touch) {
        open_editor();
    } else if (keys_button_.contains(down.at)) {
        open_keys();
    } else if (!had_focus && options_.content == Content::number) {
        // A number is replaced far more often than mended.
        edit_.select_all();
    } else if (down.repeat) {
        edit_.select_word_at(place_at(down.at.x));
    } else {
        edit_.place_caret(place_at(down.at.x), down.shift);
        is_dragging_ = true;
    }
}

bool TextField::catch_text(std::string_view text) {
    if (options_.content == Content::name || text.empty() || !is_digit(text.front())) {
        return false;
    }
    edit_.select_all();
    type(text);
    return true;
}

bool TextField::catch_key(const KeyPress& press) {
    if (options_.content == Content::name) {
        return false;
    }
    if (is_copy_key(press)) {
        copy_text(*context_, text());
    } else if (is_paste_key(press)) {
        paste_over();
    } else {
        return is_digit(press.chord().front());
    }
    return true;
}

Button TextField::copy_button() {
    return {.id = "copy", .label = tr("Copy"), .on_press = [this] { copy_text(*context_, text()); }, .icon = "copy"};
}

Button TextField::paste_button() {
    return {.id = "paste", .label = tr("Paste"), .on_press = [this] { paste_over(); }, .icon = "paste"};
}

bool TextField::edit_by(const KeyPress& press) {
    const std::string chord = press.chord();
    const Stride stride = press.ctrl || press.alt ? Stride::word : Stride::letter;
    const bool cuts = chord == "Ctrl+X" || (press.shift && chord == "Del");
    if (is_copy_key(press) || cuts) {
        if (const std::string selection = edit_.selection(); !selection.empty()) {
            copy_text(*context_, selection);
            if (cuts) {
                edit_.erase(-1, Stride::letter);
            }
        } else if (!cuts) {
            copy_text(*context_, text());
        }
    } else if (is_paste_key(press)) {
        paste();
    } else if (press.key == "Left" || press.key == "Right") {
        edit_.move(press.key == "Left" ? -1 : 1, stride, press.shift);
    } else if (press.key == "Home" || press.key == "End") {
        edit_.move(press.key == "Home" ? -1 : 1, Stride::line, press.shift);
    } else if (press.key == "Backspace" || press.key == "Del") {
        edit_.erase(press.key == "Backspace" ? -1 : 1, stride);
    } else if (chord == "Ctrl+A") {
        edit_.select_all();
    } else if (chord == "Ctrl+Y" || (chord == "Ctrl+Z" && press.shift)) {
        edit_.redo();
    } else if (chord == "Ctrl+Z") {
        edit_.undo();
    } else {
        return false;
    }
    return true;
}

void TextField::change(const std::function<void()>& edit) {
    const std::string before = text();
    touched_at_ = context_->now();
    edit();
    if (text() != before) {
        options_.on_change();
    }
}

void TextField::paste() {
    std::optional<std::string> copied = context_->devices.clipboard.text();
    if (!copied) {
        return;
    }
    // What is copied from a page or a message often brings its line end along.
    std::string& pasted = *copied;
    pasted.erase(pasted.find_last_not_of("\r\n") + 1);
    if (pasted.empty() || !edit_.insert(pasted)) {
        context_->refuse(pasted.empty() ? tr("There is nothing to paste.")
                                        : trn("That is longer than {count} letter.",
                                              "That is longer than {count} letters.", edit_.most_letters()));
    }
}

void TextField::paste_over() {
    change([this] {
        edit_.select_all();
        paste();
    });
}

void TextField::open_editor() {
    if (WebPage* page = context_->devices.page) {
        page->edit_text(context_->language.catalogue("").word(options_.label), text(),
                        options_.content == Content::number);
    } else {
        open_keys();
    }
}

void TextField::open_keys() {
    owner_->push(keyboard_scene(*context_, *this));
}

std::size_t TextField::place_at(float x) const {
    if (stops_.empty()) {
        return 0;
    }
    // A drag past either end reaches for the next letter, and so scrolls.
    if (x < stops_.front().x && stops_.front().place > 0) {
        const std::vector<std::size_t> bounds = core::letter_bounds(text().substr(0, stops_.front().place));
        return bounds[std::max<std::size_t>(bounds.size(), 2) - 2];
    }
    if (x > stops_.back().x) {
        return stops_.back().place + 1;
    }
    return std::ranges::min(stops_, {}, [x](const Stop& stop) { return std::abs(stop.x - x); }).place;
}

} // namespace ui
