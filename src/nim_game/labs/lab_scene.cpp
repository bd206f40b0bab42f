#include "nim_game/actions.hpp"
#include "nim_game/board/bar.hpp"
#include "nim_game/charts/notes.hpp"
#include "nim_game/labs/lab_run.hpp"
#include "nim_game/labs/scenes.hpp"
#include "nim_game/scenery/cast.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace nim_game {
namespace {

namespace space = ui::space;

constexpr ui::Seconds pause_between_steps = 1.1;
constexpr float next_width = 250;

struct Arrangement {
    ui::Rect speech;
    ui::Point tip;
    ui::Rect bench;
};

/// The host's sentence is the main thing to read, so in a wide window it has the width of the bench.
Arrangement arranged(const ui::Canvas& canvas, const Room& room) {
    constexpr float two_lines = 64;
    Arrangement places{.speech = room.doctor_speech, .bench = room.centre};
    if (canvas.is_tall()) {
        places.bench = {room.heart_speech.x, room.centre.y, room.heart_speech.w,
                        room.heart_speech.bottom() - room.centre.y};
        places.tip = {places.speech.right() + space::large, places.speech.centre().y};
    } else if (canvas.is_small()) {
        places.speech = {room.monitor.x, places.speech.y, places.speech.right() - room.monitor.x, places.speech.h};
        places.bench.h = room.heart_speech.bottom() - room.centre.y;
        places.tip = {room.doctor.at(0.5F, 0).x, places.speech.bottom() + space::large};
    } else {
        places.speech = places.bench.cut_top(two_lines + 2 * space::medium);
        places.bench.cut_top(space::small);
        places.tip = {places.speech.right() + space::huge, places.speech.at(0, 0.8F).y};
    }
    return places;
}

class LabScene final : public ui::Scene {
public:
    LabScene(App& app, nim::Skill skill, std::function<ScenePtr()> then, std::function<void(bool)> watch)
        : app_(&app), lesson_(&app.content.lesson(skill)), level_(app.content.level_needing(skill)),
          chapter_(&app.content.campaign.chapters[app.content.campaign.levels.at(level_).chapter]),
          then_(std::move(then)), watch_(std::move(watch)), run_(app.context, lesson_->lab.front()) {
        set_fallback_focus("next");
        changed();
    }

    std::string_view name() const override { return "lab"; }
    void enter() override { app_->context.devices.speaker.loop(music_of(chapter_->id)); }
    void back() override { then_ ? go_home(map_scene(*app_, level_)) : pop(); }

    /// An organ's key steps through its tries, as in a game it marks one drop more.
    void act(std::string_view action) override {
        const std::optional<std::size_t> organ = action::organ_of(action);
        if (!organ) {
            return;
        }
        if (const std::vector<nim::Try> tries = run_.tries_in(*organ); !tries.empty()) {
            presses_ = std::exchange(pressed_organ_, *organ) == *organ ? presses_ + 1 : 0;
            set_focus(id_of(tries[presses_ % tries.size()]));
            app_->context.play("focus");
        }
    }

    std::vector<std::string_view> actions() const override {
        std::vector<std::string_view> taken;
        for (std::size_t organ = 0; organ < action::organs.size(); ++organ) {
            if (!run_.tries_in(organ).empty()) {
                taken.push_back(action::organs.at(organ));
            }
        }
        return taken;
    }

    void tick() override {
        if (run_.tick()) {
            changed();
        }
        if (leads_on() && app_->context.now() >= changed_at_ + pause_between_steps) {
            go_on();
        }
    }

    void draw(ui::Gui& gui) override {
        const Room room(gui, {}, chapter_->id);
        const Arrangement places = arranged(gui, room);
        const Phrase title = tr("Lab: {name}").with("name", core::authored(lesson_->name));
        const float beat = resting_beat(gui);
        draw_room(gui, room);
        if (gui.form() != ui::Form::low) {
            draw_monitor(gui, room, title, beat, ui::palette::sky);
        }
        draw_corner(gui, room, corner_title(gui, title), lesson_->lab[step_].toy.variant);
        draw_heart(gui, room.heart, heart_pose(beat));
        draw_doctor(gui, room, chapter_->host, host_pose(gui));
        Bench bench = run_.bench(places.bench, [this](const nim::Try& tried) { make(tried); });
        bench.refuse = [this](const Phrase& why) { app_->context.refuse(why); };
        std::visit([&](const auto& toy) { draw_toy(gui, bench, toy); }, run_.toy());
        ui::bubble(gui, run_.sentence(), places.speech, places.tip, speech_color(), 0, ui::type::label);
        draw_bar(gui, room, buttons());
        gui.wake_at(leads_on() ? changed_at_ + pause_between_steps : run_.next_at());
    }

private:
    bool is_last_step() const { return step_ + 1 == lesson_->lab.size(); }

    /// The last step waits, or a press meant for its button would land on the next screen.
    bool leads_on() const { return run_.is_over() && !is_last_step(); }

    Phrase corner_title(const ui::Canvas& canvas, const Phrase& title) const {
        if (canvas.is_tall()) {
            return {};
        }
        return canvas.is_small() ? title : core::authored(chapter_->name);
    }

    ui::Color speech_color() const {
        constexpr ui::Color right{0xd4fbe7};
        constexpr ui::Color wrong{0xffe2a8};
        if (run_.is_done()) {
            return right;
        }
        return run_.is_wrong() && !run_.is_playing() ? wrong : ui::palette::cream;
    }

    HeartPose heart_pose(float beat) const {
        if (run_.is_done()) {
            return {HeartFace::cheer, HeartArms::cheer, beat};
        }
        if (run_.is_wrong() && !run_.is_playing()) {
            return {HeartFace::worried, HeartArms::ready, beat};
        }
        return {HeartFace::ready, run_.mover() == nim::Side::player ? HeartArms::flex : HeartArms::point, beat};
    }

    DoctorPose host_pose(ui::Gui& gui) const {
        if (run_.mover() == nim::Side::opponent) {
            return {DoctorFace::gloat, DoctorArm::cheer};
        }
        if (run_.is_playing()) {
            return {DoctorFace::think, DoctorArm::think};
        }
        return {gui.within(changed_at_, 0.5) ? DoctorFace::talk : DoctorFace::idle, DoctorArm::rest};
    }

    ui::Button main_button() {
        ui::Button button{.id = "next", .look = ui::Look::primary, .least_width = next_width};
        if (run_.is_done()) {
            button.label = is_last_step() ? tr("Done") : tr("Next");
            button.on_press = [this] { go_on(); };
        } else if (run_.is_refuted()) {
            button.label = tr("Try again");
            button.on_press = [this] {
                run_.try_again();
                changed();
            };
        } else {
            button.label =
                lesson_->lab.size() == 1
                    ? tr("Your turn")
                    : tr("Step {number} of {total}").with("number", step_ + 1).with("total", lesson_->lab.size());
            button.label = run_.is_playing() ? tr("Skip ahead") : button.label;
            button.look = ui::Look::dormant;
            button.state = {.disabled = !run_.is_playing(), .passing = true};
            button.on_press = [this] { hurry(); };
        }
        return button;
    }

    Bar buttons() {
        Bar bar{.before = {{.id = "leave",
                            .label = then_ ? tr("Map") : tr("Back"),
                            .on_press = [this] { back(); },
                            .action = ui::action::back,
                            .icon = then_ ? "map" : "left"}},
                .main = {main_button()}};
        // Skipping is no way to do a task.
        if (!watch_) {
            bar.after = {
                {.id = "skip-lab", .label = tr("Skip lab"), .on_press = [this] { finish(); }, .icon = "right"}};
        }
        return bar;
    }

    void make(const nim::Try& tried) {
        if (const std::vector<nim::Try> tries = run_.tries(); std::ranges::count(tries, tried) == 0) {
            hurry();
            return;
        }
        last_try_ = tried;
        run_.make(tried);
        if (watch_ && run_.is_wrong()) {
            watch_(false);
        }
        if (const nim::Chart* chart = std::get_if<nim::Chart>(&run_.toy())) {
            keep_chart(*app_, *chart);
        }
        changed();
    }

    void hurry() {
        if (run_.is_playing()) {
            run_.hurry();
            changed();
        }
    }

    /// The focus goes to the try that is most like the last, or else to the main button.
    void changed() {
        changed_at_ = app_->context.now();
        begin_phase();
        pressed_organ_.reset();
        const std::vector<nim::Try> tries = run_.tries();
        const auto likest = std::ranges::max_element(tries, {}, [this](const nim::Try& tried) {
            return int{tried == last_try_} + int{last_try_ && tried.row == last_try_->row};
        });
        set_focus(likest == tries.end() ? "next" : id_of(*likest));
        if (run_.is_done() && is_last_step()) {
            app_->progress.change([skill = lesson_->skill](Progress& progress) {
                progress.labs_seen.insert(skill);
                progress.labs_done.insert(skill);
            });
            if (watch_) {
                watch_(true);
            }
        }
    }

    void go_on() {
        if (is_last_step()) {
            finish();
            return;
        }
        run_ = LabRun(app_->context, lesson_->lab[++step_]);
        last_try_.reset();
        memory().glides.clear();
        app_->context.play("page");
        changed();
    }

    void finish() {
        app_->progress.change([skill = lesson_->skill](Progress& progress) { progress.labs_seen.insert(skill); });
        then_ ? replace(then_()) : pop();
    }

    App* app_;
    const nim::Lesson* lesson_;
    std::size_t level_;
    const nim::Chapter* chapter_;
    std::function<ScenePtr()> then_;
    std::function<void(bool)> watch_;
    std::size_t step_ = 0;
    LabRun run_;
    std::optional<nim::Try> last_try_;
    std::optional<std::size_t> pressed_organ_;
    std::size_t presses_ = 0; ///< Of its key, after the first.
    ui::Seconds changed_at_ = 0;
};

} // namespace

ScenePtr lab_scene(App& app, nim::Skill skill, std::function<ScenePtr()> then) {
    return std::make_unique<LabScene>(app, skill, std::move(then), nullptr);
}

ScenePtr watched_lab_scene(App& app, nim::Skill skill, std::function<void(bool is_done)> watch) {
    return std::make_unique<LabScene>(app, skill, nullptr, std::move(watch));
}

} // namespace nim_game
