#include "ui/scenes/keyboard.hpp"

#include "core/letters.hpp"

namespace ui {
namespace {

struct KeyPage {
    std::string_view name;
    std::vector<std::string_view> rows;
};

std::vector<KeyPage> pages_for(TextField::Content content) {
    if (content == TextField::Content::number) {
        return {{"", {"12345", "67890"}}};
    }
    std::vector<KeyPage> pages{{"abc", {"1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-'.,"}}};
    if (content == TextField::Content::name) {
        pages.push_back({"äéñ", {"àáâãäåąăæçćčď", "èéêëęěğìíîïıł", "ñńňòóôõöőøœřś", "šşșßțťùúûüůűý", "ÿźżžðþāēīōū"}});
        pages.push_back({"абв", {"абвгґдеєёжзиі", "їйклмнопрстуў", "фхцчшщъыьэюя"}});
    }
    return pages;
}

class KeyboardScene : public Scene {
public:
    KeyboardScene(Context& context, TextField& field)
        : context_(&context), field_(&field), pages_(pages_for(field.options().content)),
          capital_(pages_.size() > 1 && field.is_at_start()) {
        set_focus(pages_.front().rows.size() > 2 ? "key-a" : "key-1");
    }

    std::string_view name() const override { return "keyboard"; }
    bool is_overlay() const override { return true; }

    void draw(Gui& gui) override {
        Rect room =
            dialog(gui, gui.stage().centred(is_numeric() ? Size{800, 500} : Size{1120, 690}), field_->options().label);
        field_->draw_above_keys(gui, room.cut_top(66));
        room.cut_top(14);
        const Rect bar = room.cut_bottom(62);
        room.cut_bottom(12);
        const std::vector<std::string_view>& letters = pages_[page_].rows;
        const std::vector<Rect> rows =
            room.centred({room.w, std::min(room.h, 96 * static_cast<float>(letters.size()))}).rows(letters.size(), 10);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            draw_keys(gui, rows[row].columns(core::letter_count(letters.front()), 10), letters[row]);
        }
        button_row(gui, bar, tools());
    }

    bool intercept(const Event& event) override {
        if (const TextInput* input = std::get_if<TextInput>(&event)) {
            field_->type(input->text);
        } else if (const Composition* composition = std::get_if<Composition>(&event)) {
            field_->compose(composition->text);
        } else if (const KeyPress* key = std::get_if<KeyPress>(&event)) {
            const bool works_the_keys = key->key == "Enter" || key->key == "Left" || key->key == "Right";
            return !works_the_keys && field_->press(*key);
        } else if (const PadPress* pad = std::get_if<PadPress>(&event)) {
            return take_shortcut(pad->button);
        }
        return false;
    }

private:
    bool is_numeric() const { return field_->options().content == TextField::Content::number; }

    void draw_keys(Gui& gui, const std::vector<Rect>& places, std::string_view letters) {
        const std::vector<std::size_t> bounds = core::letter_bounds(letters);
        for (std::size_t index = 0; index + 1 < bounds.size(); ++index) {
            const std::string letter(letters.substr(bounds[index], bounds[index + 1] - bounds[index]));
            const std::string shown = capital_ ? core::capitals(letter) : letter;
            button(gui, places[index], {.id = "key-" + letter, .on_press = [this, shown] { type(shown); }});
            TextStyle style = caption(30, palette::ink);
            gui.text(shown, places[index].inset(6, 8).moved({0, -3}), style);
        }
    }

    std::vector<Button> tools() {
        std::vector<Button> row;
        if (pages_.size() > 1) {
            row.push_back({.id = "shift",
                           .label = "Capital",
                           .on_press = [this] { capital_ = !capital_; },
                           .look = capital_ ? Look::active : Look::quiet,
                           .icon = "shift"});
            row.push_back({.id = "letters",
                           .label = std::string(pages_[(page_ + 1) % pages_.size()].name),
                           .on_press = [this] { page_ = (page_ + 1) % pages_.size(); },
                           .look = Look::quiet,
                           .least_width = 100});
        }
        if (!is_numeric()) {
            row.push_back({.id = "space", .label = "Space", .on_press = [this] { type(" "); }, .least_width = 200});
        }
        row.push_back({.id = "erase",
                       .label = "Erase",
                       .on_press = [this] { send("Backspace"); },
                       .look = Look::quiet,
                       .icon = "backspace"});
        row.push_back({"done", "Done", [this] { pop(); }, Look::primary, action::back});
        return row;
    }

    bool take_shortcut(PadButton button) {
        if (button == PadButton::x) {
            send("Backspace");
        } else if (button == PadButton::y && !is_numeric()) {
            type(" ");
        } else if (button == PadButton::lb || button == PadButton::rb) {
            send(button == PadButton::lb ? "Left" : "Right");
        } else {
            return false;
        }
        return true;
    }

    /// A name's words start with capitals.
    void type(const std::string& letter) {
        field_->type(letter);
        capital_ = pages_.size() > 1 && letter == " ";
        context_->play("focus");
    }

    void send(std::string key) {
        field_->press({std::move(key)});
        capital_ = pages_.size() > 1 && field_->is_at_start();
        context_->play("focus");
    }

    Context* context_;
    TextField* field_;
    std::vector<KeyPage> pages_;
    std::size_t page_ = 0;
    bool capital_;
};

} // namespace

std::unique_ptr<Scene> keyboard_scene(Context& context, TextField& field) {
    return std::make_unique<KeyboardScene>(context, field);
}

} // namespace ui
