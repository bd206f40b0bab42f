#include "ui/shell.hpp"

#include "ui/online/company.hpp"
#include "ui/online/words.hpp"

namespace ui {
namespace {

constexpr float music_under_a_voice = 0.4F;
constexpr Color dimming = palette::night.faded(0.62F);

/// Adds a drawing's items, all but its backdrop moved by `shift`.
void append(Drawing& to, Drawing from, Point shift, bool with_backdrop) {
    to.items.reserve(to.items.size() + from.items.size());
    for (Item& item : from.items) {
        if (item.layer != Layer::backdrop) {
            std::visit([shift](auto& shape) { shape.rect = shape.rect.moved(shift); }, item.shape);
            if (item.clip) {
                item.clip = item.clip->moved(shift);
            }
        } else if (!with_backdrop) {
            continue;
        }
        to.items.push_back(std::move(item));
    }
}

Drawing arriving_if(bool is_arriving, Drawing drawing) {
    for (Item& item : drawing.items) {
        item.is_arriving = is_arriving;
    }
    return drawing;
}

bool is_fresh_press(const Event& event) {
    return std::visit(
        [](const auto& kind) {
            if constexpr (requires { kind.repeat; }) {
                return !kind.repeat;
            } else {
                return false;
            }
        },
        event);
}

} // namespace

Shell::Shell(Application& app, std::string game_name)
    : app_(&app), context_(&app.context), game_name_(std::move(game_name)), dispatcher_(app.context),
      speech_(app.context) {
    apply_settings();
}

void Shell::open(std::unique_ptr<Scene> scene) {
    scenes_.push_back(std::move(scene));
    enter_top(true);
    apply_change();
}

void Shell::resize(Size view) {
    if (view != view_) {
        view_ = view;
        context_->form = form_of_view(view);
        transition_ = {};
        base_changed_at_ = -never;
        speech_.stir();
        for (const std::unique_ptr<Scene>& scene : scenes_) {
            scene->memory().glides.clear();
        }
        mend_focus();
    }
}

void Shell::handle(const Event& event) {
    if (const Touch* touch = std::get_if<Touch>(&event)) {
        for (const Event& gesture : fingers_.read(*touch, context_->now())) {
            deliver(gesture, Device::touch);
        }
    } else {
        deliver(event, Device::pointer);
    }
}

void Shell::deliver(const Event& event, Device pointing) {
    const PointerDown* down = std::get_if<PointerDown>(&event);
    if (is_done() || (down != nullptr && context_->notices.dismiss_at(down->at)) || speech_.intercept(event)) {
        return;
    }
    if (is_fresh_press(event)) {
        context_->notices.move_on();
    }
    has_fresh_event_ = true;
    const bool was_mute = context_->settings().mute;
    // If the scene leaves, it does so looking as it did before the event.
    Gui gui = gui_for(top());
    top().draw(gui);
    const std::vector<Control> controls = gui.take_controls();
    mend_focus(controls);
    dispatcher_.dispatch(event, pointing, top(), controls);
    if (context_->settings().mute != was_mute) {
        context_->notices.flash(was_mute ? tr("Sound on") : tr("Sound off"));
    }
    apply_settings();
    apply_change(gui.take_drawing());
    mend_focus();
}

void Shell::attend(bool attended) {
    if (!std::exchange(context_->attended, attended) && attended && !is_done()) {
        if (online::Link* link = app_->any_table().link()) {
            link->revive();
        }
        top().look_again();
        mend_focus();
    }
}

void Shell::tick() {
    ++context_->clock.ticks;
    has_fresh_event_ = false;
    if (!is_done()) {
        context_->notices.tick();
        app_->any_table().advance();
        correspond();
        is_stirred_ = app_->tick() || is_stirred_;
        is_stirred_ = speech_.follow_settings() || is_stirred_;
        if (!is_sliding_since(transition_.start) && !std::exchange(is_at_rest_, true)) {
            top().come_to_rest();
        }
        top().tick();
        apply_change();
        // No frame has foreseen these.
        is_stirred_ = is_stirred_ || !context_->unannounced.empty() || context_->notices.has_news();
    }
}

void Shell::correspond() {
    if (const std::optional<table::News> news = app_->any_table().correspond(context_->now())) {
        is_stirred_ = true;
        for (const std::unique_ptr<Scene>& scene : scenes_) {
            scene->hear(*news);
        }
        tell_news(*app_, *news, !top().opens_distant_dialogs());
    }
}

Frame Shell::frame() {
    const online::Link* link = app_->any_table().link();
    context_->notices.keep_up(link == nullptr ? Phrase() : words_of(link->health()), "icon/unplugged");
    app_->pass_on_notices();
    GuiMemory unused;
    Gui gui(*context_, app_->theme(), view_, unused, std::nullopt);
    const float arrived = ease_out(gui.animation(transition_.start, transition_length));
    const bool moving = arrived < 1;
    const bool overlay = top().is_overlay();
    const float slide = transition_.keeps_base ? 0 : view_.w * transition_.direction;

    Frame below = draw(base());
    Frame frame{{.art_theme = below.drawing.art_theme, .view = view_}, below.next_due, below.caret};
    append(frame.drawing, arriving_if(is_sliding_since(base_changed_at_), std::move(below.drawing)),
           {slide * (1 - arrived), 0}, true);
    if (moving && !transition_.left_overlay && !transition_.keeps_base) {
        append(frame.drawing, transition_.leaving, {-slide * arrived, 0}, false);
    }
    if (overlay) {
        frame.drawing.items.push_back({Box{gui.view(), 0, dimming}, Layer::backdrop});
    }
    if (moving && transition_.left_overlay) {
        append(frame.drawing, transition_.leaving, {0, view_.h * arrived}, false);
    }
    if (overlay) {
        Frame above = draw(top());
        append(frame.drawing, arriving_if(moving, std::move(above.drawing)), {0, -view_.h * (1 - arrived)}, false);
        frame.next_due = above.next_due; // What lies below holds still.
        frame.caret = above.caret;
    }
    context_->notices.draw(gui, top());
    append(frame.drawing, gui.take_drawing(), {}, false);
    const bool awaits_tick = has_fresh_event_ || !is_at_rest_;
    frame.next_due = std::min({frame.next_due, gui.wake_time(), awaits_tick ? gui.now() + tick_length : never});
    frame.announcements = take_announcements(gui);
    speech_.narrate(frame, context_->language.catalogue(app_->theme().name),
                    [this](Reading reading) { return describe(reading); });
    return frame;
}

std::string Shell::title() const {
    const std::string status = is_done() ? "" : scenes_.back()->status();
    return status.empty() ? game_name_ : game_name_ + ": " + status;
}

std::vector<Control> Shell::controls() {
    Gui gui = gui_for(top());
    top().draw(gui);
    return gui.take_controls();
}

Description Shell::describe(Reading reading) {
    return ui::describe(top(), gui_for(top()), reading);
}

std::vector<Announcement> Shell::take_announcements(const Canvas& canvas) {
    std::vector<Announcement> announcements;
    for (const auto& [topic, text] : std::exchange(context_->unannounced, {})) {
        announcements.push_back({topic, canvas.word(text)});
    }
    for (const auto& [topic, text] : context_->notices.take_news()) {
        announcements.push_back({.topic = topic, .text = canvas.word(text), .is_written = true});
    }
    return announcements;
}

Gui Shell::gui_for(Scene& scene) {
    return {*context_, app_->theme(), view_, scene.memory(), &scene == &top() ? dispatcher_.pointer() : std::nullopt};
}

Frame Shell::draw(Scene& scene) {
    Gui gui = gui_for(scene);
    if (&scene != &top()) {
        gui.set_covered();
    }
    scene.draw(gui);
    // A computer's move, say, can take a control away.
    if (&scene == &top() && mend_focus(gui.take_controls())) {
        gui = gui_for(scene);
        scene.draw(gui);
    }
    return {gui.take_drawing(), gui.wake_time(), gui.caret()};
}

Scene& Shell::base() {
    std::size_t index = scenes_.size() - 1;
    while (index > 0 && scenes_[index]->is_overlay()) {
        --index;
    }
    return *scenes_[index];
}

bool Shell::is_sliding_since(Seconds start) const {
    return context_->animation(start, transition_length) < 1;
}

void Shell::enter_top(bool is_new) {
    speech_.arrive(is_new);
    is_at_rest_ = false;
    top().enter();
    // It may have seated another player.
    apply_settings();
}

void Shell::apply_change(std::optional<Drawing> last_look) {
    while (!is_done()) {
        std::optional<SceneChange> change = top().take_change();
        if (!change) {
            return;
        }
        const Scene* old_base = &base();
        const bool forwards = change->coming != nullptr;
        // One that leaves before it has arrived may lack pictures, which are not worth waiting for.
        // Starting a tick early lets the very first frame show the change.
        transition_ = {.leaving = arriving_if(is_sliding_since(transition_.start),
                                              last_look ? std::move(*last_look) : draw(top()).drawing),
                       .start = context_->now() - tick_length,
                       .direction = forwards ? 1.F : -1.F,
                       .left_overlay = top().is_overlay()};
        last_look.reset();
        top().memory().held.clear();
        scenes_.resize(scenes_.size() - std::min(change->leaving, scenes_.size() - (change->keep_first ? 1 : 0)));
        if (forwards) {
            scenes_.push_back(std::move(change->coming));
        }
        dispatcher_.forget_held();
        is_stirred_ = true;
        context_->play(forwards ? "select" : "back");
        if (!is_done()) {
            transition_.keeps_base = &base() == old_base;
            base_changed_at_ = transition_.keeps_base ? base_changed_at_ : transition_.start;
            enter_top(forwards);
        }
    }
}

bool Shell::mend_focus(const std::vector<Control>& controls) {
    GuiMemory& memory = top().memory();
    if (memory.fallback_focus.empty() || find_control(controls, memory.focus) != nullptr) {
        return false;
    }
    const Control* stop = find_control(controls, memory.fallback_focus);
    if (stop == nullptr && top().is_menu()) {
        stop = neighbour(controls, {}, Direction::next);
    }
    memory.focus = stop != nullptr ? stop->id : memory.fallback_focus;
    return stop != nullptr;
}

void Shell::mend_focus() {
    if (!is_done() && !top().memory().fallback_focus.empty()) {
        mend_focus(controls());
    }
}

void Shell::apply_settings() {
    app_->follow_language();
    speech_.follow_settings();
    const Settings& settings = context_->settings();
    const float scale = settings.mute ? 0 : 0.01F;
    const float music_scale = settings.has_voice() ? scale * music_under_a_voice : scale;
    context_->devices.speaker.set_volumes(static_cast<float>(settings.music_volume) * music_scale,
                                          static_cast<float>(settings.effects_volume) * scale);
}

} // namespace ui
