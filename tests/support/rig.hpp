#pragma once

#include "core/disk_storage.hpp"
#include "core/letters.hpp"
#include "core/text.hpp"
#include "platform/fonts.hpp"
#include "support/temp_folder.hpp"
#include "support/test_jobs.hpp"
#include "ui/application.hpp"
#include "ui/shell.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <stdexcept>

/// Hears what a game plays, and refuses sounds that have no file.
struct Ear : ui::Speaker {
    explicit Ear(core::Assets files) : assets(std::move(files)) {}

    void play(std::string_view effect, int semitones) override {
        require("sound/" + std::string(effect) + ".ogg");
        if (effects > 0) {
            heard.emplace_back(effect);
            pitches.push_back(semitones);
        }
    }
    void loop(std::string_view name) override {
        if (!name.empty() && name != track) {
            require("music/" + std::string(name) + ".ogg");
        }
        track = name;
    }
    void set_volumes(float new_music, float new_effects) override {
        music = new_music;
        effects = new_effects;
    }
    bool has_heard(std::string_view effect) const { return std::ranges::find(heard, effect) != heard.end(); }

    void require(const std::string& file) const {
        if (!std::filesystem::exists(assets.find(file))) {
            throw std::runtime_error("no such file: " + file);
        }
    }

    core::Assets assets;
    std::vector<std::string> heard;
    std::vector<int> pitches;
    std::string track;
    float music = 0;
    float effects = 0;
};

/// Hears what a game says.
struct Mouth : ui::Voice {
    void say(const ui::Utterance& utterance) override {
        said.push_back(utterance);
        queued.push_back(utterance.text);
    }
    void hush() override { queued.clear(); }
    std::optional<Phrase> take_trouble() override { return std::exchange(trouble, std::nullopt); }

    std::vector<ui::Utterance> said;
    std::vector<std::string> queued; ///< What nothing has cut short.
    std::optional<Phrase> trouble;
};

struct Notepad : ui::Clipboard {
    std::optional<std::string> text() override { return content; }
    bool set_text(const std::string& text) override {
        content = text;
        return true;
    }

    std::string content;
};

struct NoNetwork : core::Network {
    struct Failure : Exchange {
        std::optional<Answer> take_answer() override { return Answer(); }
    };

    std::unique_ptr<Exchange> send(const Call& /*call*/) override { return std::make_unique<Failure>(); }
};

/// The game on the table, or else the one that was saved last, which is kept in `loaded`.
template <typename Game>
const table::Record<Game>* latest_game(table::Table<Game>& table, std::optional<table::Record<Game>>& loaded) {
    if (table.has_game()) {
        return &table.record();
    }
    loaded = table.peek(table.library().last());
    return loaded ? &*loaded : nullptr;
}

/// The assets with the compiled catalogues among them.
std::filesystem::path built_assets();

/// Plays a game through its shell, with the real fonts and no window.
class Rig {
public:
    explicit Rig(std::string_view asset_folder) : assets(built_assets(), asset_folder) {}
    virtual ~Rig() = default;
    virtual ui::Shell& shell() = 0;
    /// Starts the program again, with the files that the last run left.
    virtual void launch(const std::string& arguments) = 0;

    ui::Surroundings surroundings() {
        return {{fonts, ear, mouth, clipboard},
                assets,
                *storage,
                jobs,
                *network,
                [this] {
                    return std::vector<ui::Place>{{tr("folder", "Documents"), documents.path()}};
                },
                system_languages};
    }
    /// The words of `arguments`, with a seed that differs from the last launch's unless they give one.
    std::vector<std::string> command_line(const std::string& arguments) {
        const bool seeded = arguments.find("--seed") != std::string::npos;
        std::istringstream stream(seeded ? arguments : "--seed " + std::to_string(++launches) + " " + arguments);
        return {std::istream_iterator<std::string>(stream), {}};
    }

    std::string scene() { return std::string(shell().top().name()); }
    std::string title() { return shell().title(); }
    std::string focus() { return shell().top().memory().focus; }
    void set(const ui::Preferences::Edit& edit) { shell().context().preferences.change(edit); }

    void resize(float width, float height) {
        points = {width, height};
        view = ui::view_of_window(points);
        shell().resize(view);
    }

    void key(const std::string& name, int times = 1) {
        for (int press = 0; press < times; ++press) {
            shell().handle(ui::KeyPress{name});
        }
    }
    /// As a keyboard does: each letter's key, if it has one, and then its text.
    void type(const std::string& text) {
        own_words += " " + text;
        const std::vector<std::size_t> bounds = core::letter_bounds(text);
        for (std::size_t index = 0; index + 1 < bounds.size(); ++index) {
            const std::string letter = text.substr(bounds[index], bounds[index + 1] - bounds[index]);
            const bool is_typing = shell().frame().caret.has_value();
            if (letter.size() == 1) {
                key(letter == " " ? "Space" : core::capitals(letter));
            }
            if (is_typing) {
                shell().handle(ui::TextInput{letter});
            }
        }
    }
    void pad(ui::PadButton button, int times = 1) {
        for (int press = 0; press < times; ++press) {
            shell().handle(ui::PadPress{button});
        }
    }

    bool has(std::string_view id) { return ui::find_control(shell().controls(), id) != nullptr; }
    ui::Control control(std::string_view id) {
        const std::vector<ui::Control> controls = shell().controls();
        const ui::Control* found = ui::find_control(controls, id);
        if (found == nullptr) {
            throw std::runtime_error("no control " + std::string(id) + " in " + scene());
        }
        return *found;
    }
    /// Once it has been scrolled into sight.
    ui::Rect rect_of(std::string_view id) {
        if (const ui::Control found = control(id); found.scroll != nullptr && found.role != ui::Role::scroll_area) {
            ui::Scroll& scroll = *found.scroll;
            scroll.jump_to(scroll.offset_showing(found.rect.y - scroll.window.y + scroll.shown, found.rect.h));
        }
        return control(id).rect;
    }
    void click_at(ui::Point point) {
        shell().handle(ui::PointerDown{point});
        shell().handle(ui::PointerUp{point});
    }
    void double_click_at(ui::Point point) {
        click_at(point);
        wait(0.12);
        shell().handle(ui::PointerDown{point, false, true});
        shell().handle(ui::PointerUp{point});
    }
    void double_click(std::string_view id) { double_click_at(rect_of(id).centre()); }
    void click(std::string_view id, float across = 0.5F) { click_at(rect_of(id).at(across, 0.5F)); }

    void touch(ui::Touch::Phase phase, ui::Point at, int finger = 1) { shell().handle(ui::Touch{phase, finger, at}); }
    /// Then waits, so that the next is no double tap.
    void tap_at(ui::Point point) {
        touch(ui::Touch::Phase::down, point);
        touch(ui::Touch::Phase::up, point);
        wait(0.35);
    }
    void tap(std::string_view id, float across = 0.5F) { tap_at(rect_of(id).at(across, 0.5F)); }
    /// A finger goes from one point to the other, and rests there before it lifts.
    void swipe(ui::Point from, ui::Point to) {
        touch(ui::Touch::Phase::down, from);
        for (int step = 1; step <= 8; ++step) {
            touch(ui::Touch::Phase::move, lerp(from, to, static_cast<float>(step) / 8));
            wait(0.03);
        }
        wait(0.15);
        touch(ui::Touch::Phase::up, to);
    }
    /// The same with the mouse.
    void drag(ui::Point from, ui::Point to) {
        shell().handle(ui::PointerDown{from});
        for (int step = 1; step <= 8; ++step) {
            shell().handle(ui::PointerMove{lerp(from, to, static_cast<float>(step) / 8)});
        }
        shell().handle(ui::PointerUp{to});
    }
    /// Two fingers about `centre` spread by `factor`, and move by `shift`.
    void pinch(ui::Point centre, float factor, ui::Point shift = {}) {
        const ui::Point half{40, 0};
        touch(ui::Touch::Phase::down, centre - half, 1);
        touch(ui::Touch::Phase::down, centre + half, 2);
        for (const ui::Touch::Phase phase : {ui::Touch::Phase::move, ui::Touch::Phase::up}) {
            touch(phase, centre + shift - half * factor, 1);
            touch(phase, centre + shift + half * factor, 2);
        }
        wait(0.35);
    }

    void wait(ui::Seconds length) {
        for (int tick = 0; tick < length / ui::tick_length; ++tick) {
            shell().tick();
        }
    }

    /// All the text on screen once any transition is over, joined by spaces.
    std::string text() {
        wait(0.4);
        std::string all;
        for (const ui::Item& item : shell().frame().drawing.items) {
            if (const auto* label = std::get_if<ui::Label>(&item.shape)) {
                all += label->text + " ";
            }
        }
        return all;
    }
    /// Whether the test has typed or pasted it, or it is in a path.
    bool is_own_word(const std::string& word) const {
        const std::string all = own_words + " " + clipboard.content + home.path().string() + documents.path().string();
        return core::lower_case(all).find(core::lower_case(word)) != std::string::npos;
    }
    void show_in(std::string_view language) {
        shell().context().language = languages.try_emplace(std::string(language), assets, language).first->second;
    }
    /// What has been announced since the last frame.
    std::vector<ui::Announcement> announced() { return shell().frame().announcements; }
    /// What stands for the screen's pictures.
    std::string pictured(ui::Reading reading = ui::Reading::board) {
        std::string all;
        for (const ui::Paragraph& paragraph : shell().describe(reading).paragraphs) {
            all += paragraph.kind == ui::Writing::picture ? paragraph.text : "";
        }
        return all;
    }

    bool shows(std::string_view words) { return text().find(words) != std::string::npos; }

    /// One of the first player's, in a folder that exists.
    std::filesystem::path file(std::string_view program, std::string_view name) const {
        std::filesystem::create_directories(home.path() / program);
        return home.path() / program / name;
    }

    long sprites(std::string_view art) {
        return std::ranges::count_if(shell().frame().drawing.items, [&](const ui::Item& item) {
            const auto* sprite = std::get_if<ui::Sprite>(&item.shape);
            return sprite != nullptr && sprite->art == art && item.layer != ui::Layer::foreseen;
        });
    }

    TempFolder home;
    TempFolder documents;
    core::DiskStorage disk{home.path()};
    core::Storage* storage = &disk;
    TestJobs jobs;
    NoNetwork no_network;
    core::Network* network = &no_network;
    int launches = 0;
    std::string own_words;
    core::Assets assets;
    platform::Fonts fonts{assets};
    Ear ear{assets};
    Mouth mouth;
    Notepad clipboard;
    std::vector<std::string> system_languages;
    ui::Size points = ui::least_wide_view;
    ui::Size view = ui::least_wide_view;
    std::map<std::string, ui::Language, std::less<>> languages;
};
