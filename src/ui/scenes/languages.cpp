#include "ui/scenes/settings.hpp"
#include "ui/widgets.hpp"

namespace ui {
namespace {

class LanguagesScene : public Scene {
public:
    explicit LanguagesScene(Context& context) : context_(&context) { set_focus(id_of(chosen())); }

    std::string_view name() const override { return "languages"; }
    bool is_overlay() const override { return true; }

    void draw(Gui& gui) override {
        dialog(gui, {.title = tr("Language"), .buttons = {done_button()}},
               [this](Column& column) { draw_list(column); });
    }

private:
    static constexpr float least_width = 230;

    static std::string id_of(const std::string& code) { return "language-" + (code.empty() ? "system" : code); }

    /// Empty for the system's.
    std::string chosen() const {
        const Languages::Entry* entry = context_->languages.find(context_->settings().language);
        return entry == nullptr ? "" : entry->code;
    }

    void draw_list(Column& column) {
        const std::vector<Languages::Entry>& offered = context_->languages.offered();
        const std::vector<Rect> cells = column.list(offered.size(), {least_width, extent::control}, space::medium);
        for (std::size_t index = 0; index < offered.size(); ++index) {
            button(column.gui(), cells[index], choice(offered[index].code, verbatim(offered[index].name)));
        }
        column.gap(space::medium);
        // Translators: {language} is a language's name in that language, such as Deutsch.
        Phrase usual = tr("Like this device: {language}").with("language", verbatim(context_->languages.usual().name));
        button(column.gui(), column.take(extent::control), choice("", std::move(usual)));
    }

    Button choice(const std::string& code, Phrase label) {
        const auto choose = [this, code] {
            context_->preferences.change([&](Settings& settings) { settings.language = code; });
            context_->play("select");
        };
        const bool is_chosen = code == chosen();
        return {.id = id_of(code),
                .label = std::move(label),
                .on_press = choose,
                .look = is_chosen ? Look::active : Look::plain,
                .icon = is_chosen ? "tick" : "",
                .role = Role::item};
    }

    Context* context_;
};

} // namespace

std::unique_ptr<Scene> languages_scene(Context& context) {
    return std::make_unique<LanguagesScene>(context);
}

} // namespace ui
