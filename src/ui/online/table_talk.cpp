#include "ui/online/scenes.hpp"
#include "ui/online/words.hpp"
#include "ui/scenes/question.hpp"

namespace ui {
namespace {

class ReactionsScene : public Scene {
public:
    explicit ReactionsScene(Application& app) : app_(&app) {
        set_focus(std::string(key_of(app.any_table().standing().outcome.to_move ? online::Reaction::hello
                                                                                : online::Reaction::good_game)));
    }

    std::string_view name() const override { return "reactions"; }
    bool is_overlay() const override { return true; }

    void draw(Gui& gui) override {
        dialog(gui, {.title = tr("Say something"), .buttons = {cancel_button()}}, [&](Column& column) {
            const float across = gui.is_tall() ? 2 : 4;
            const Size cell{std::floor((column.width() + space::medium) / across - space::medium) - 1,
                            gui.form() == Form::low ? 130.F : 150.F};
            const std::vector<Rect> places = column.grid(online::all_reactions.size(), cell);
            for (std::size_t index = 0; index < places.size(); ++index) {
                draw_reaction(gui, places[index], online::all_reactions.at(index));
            }
        });
    }

private:
    void draw_reaction(Gui& gui, const Rect& rect, online::Reaction reaction) {
        const auto send = [this, reaction] {
            app_->post(online::reacting(reaction));
            pop();
        };
        const Interaction state = gui.control(
            {.id = std::string(key_of(reaction)), .rect = rect, .name = words_of(reaction), .on_press = send});
        if (state.focused) {
            focus_ring(gui, rect, radius::control);
        }
        gui.box(rect, radius::control, state.focused || state.hovered ? palette::white : palette::cream,
                {palette::ink, line::usual});
        Rect room = rect.inset(space::small);
        gui.text(words_of(reaction), room.cut_bottom(space::huge), heading(type::label, palette::ink));
        gui.sprite(art_of(reaction), room.fitted({1, 1}));
    }

    Application* app_;
};

/// A dialog that comes unasked, perhaps under a press that was meant for the board.
class Interruption : public Scene {
public:
    bool is_overlay() const override { return true; }

    bool intercept(const Event& /*event*/) override {
        constexpr Seconds deaf_time = 0.6;
        return app_->context.now() < opened_at_ + deaf_time;
    }

protected:
    explicit Interruption(Application& app) : app_(&app), opened_at_(app.context.now()) {}

    Application* app_;

private:
    Seconds opened_at_;
};

class ConsentScene : public Interruption {
public:
    explicit ConsentScene(Application& app)
        : Interruption(app), asked_(*app.any_table().membership()->awaited_take_back()),
          asker_(app.any_table().membership()->sheet.seats.at(asked_.seat)) {
        app.context.announce(Topic::notice, question());
        set_focus("no");
    }

    std::string_view name() const override { return "consent"; }

    void tick() override {
        const online::TakeBack* awaited = app_->any_table().membership()->awaited_take_back();
        if (awaited == nullptr || awaited->number != asked_.number) {
            pop();
        }
    }

    void draw(Gui& gui) override {
        const std::vector<Button> buttons{
            {.id = "no", .label = tr("No, it stands"), .on_press = [this] { answer(false); }, .action = action::back},
            {.id = "yes", .label = tr("Yes, take it back"), .on_press = [this] { answer(true); }}};
        dialog(gui, {.title = tr("A second chance?"), .buttons = buttons}, [&](Column& column) {
            column.illustrated(
                {150, 150},
                [&](Rect rect) {
                    gui.sprite(art_of(asker_), rect.fitted({1, 1}));
                },
                [&](Column& rest) { rest.text(question(), paragraph(type::label, gui.skin().text)); });
        });
    }

private:
    Phrase question() const {
        return tr("{name} asks to take their last turn back. Any moves since would go too.")
            .with("name", name_of(asker_));
    }

    void answer(bool agrees) {
        app_->post(online::answering(asked_, agrees));
        pop();
    }

    online::TakeBack asked_;
    online::Chair asker_;
};

class ConcessionScene : public Interruption {
public:
    explicit ConcessionScene(Application& app) : Interruption(app) {
        const online::Membership& member = *app.any_table().membership();
        const table::Outcome outcome = app.any_table().standing().outcome;
        words_ = concession_words(member, outcome);
        has_lost_ = member.ticket.seat && std::ranges::count(outcome.winners, *member.ticket.seat) == 0;
        app.context.announce(Topic::result, words_);
        app.context.play(has_lost_ ? "loss" : "win");
        set_focus(member.ticket.seat ? "rematch" : "title");
    }

    std::string_view name() const override { return "conceded"; }
    std::string status() const override { return "resigned"; }

    void draw(Gui& gui) override {
        std::vector<Button> buttons = ending_buttons(*app_, *this);
        buttons.push_back(title_button());
        buttons.front().look = Look::primary;
        dialog(gui, {.title = tr("Game over"), .buttons = buttons}, [&](Column& column) {
            column.illustrated(
                {150, 150},
                [&](Rect rect) {
                    gui.sprite(has_lost_ ? "icon/flag" : art_of(online::Reaction::good_game), rect.fitted({1, 1}));
                },
                [&](Column& rest) { rest.text(words_, paragraph(type::label, gui.skin().text)); });
        });
    }

private:
    Phrase words_;
    bool has_lost_ = false;
};

} // namespace

std::unique_ptr<Scene> reactions_scene(Application& app) {
    return std::make_unique<ReactionsScene>(app);
}

std::unique_ptr<Scene> consent_scene(Application& app) {
    return std::make_unique<ConsentScene>(app);
}

std::unique_ptr<Scene> concession_scene(Application& app) {
    return std::make_unique<ConcessionScene>(app);
}

std::unique_ptr<Scene> resigning_scene(Application& app) {
    return question_scene({.name = "resign",
                           .title = tr("Resign?"),
                           .text = tr("You give up, and lose. To play on another day, choose Save and leave instead."),
                           .draw_picture =
                               [](Gui& gui, Rect rect) {
                                   icon(gui, "flag", rect.inset(space::medium).fitted({1, 1}));
                               },
                           .safe = {.id = "play-on", .label = tr("Play on")},
                           .other = {.id = "resign",
                                     .label = tr("Resign"),
                                     .on_press = [&app] { app.post({online::Deed::Kind::resign}); },
                                     .icon = "flag"}});
}

Button react_button(Application& app, Scene& owner) {
    return {.id = "react",
            .label = tr("React"),
            .on_press = [&app, &owner] { owner.push(reactions_scene(app)); },
            .action = action::react,
            .icon = "smile"};
}

std::vector<Button> ending_buttons(Application& app, Scene& owner) {
    const online::Membership* member = app.any_table().membership();
    if (member == nullptr || !member->ticket.seat) {
        return {};
    }
    return {{.id = "rematch",
             .label = member->sheet.rematch.empty() ? tr("Rematch") : tr("Join the rematch"),
             .on_press = [&app, &owner] { owner.push(rematch_scene(app)); }},
            react_button(app, owner)};
}

} // namespace ui
