#include "support/monkey.hpp"

#include "core/random.hpp"
#include "support/audit.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace {

constexpr ui::Seconds longest_poll = 0.3;

/// Without those under a dialog, which hold still.
std::string words_in(const ui::Frame& frame) {
    std::string words;
    for (const ui::Item& item : frame.drawing.items) {
        if (item.layer == ui::Layer::backdrop) {
            words.clear();
        } else if (const auto* label = std::get_if<ui::Label>(&item.shape)) {
            words += label->text + ' ';
        }
    }
    return words;
}

class Monkey {
public:
    Monkey(const Victim& victim, std::uint64_t seed) : victim_(&victim), random_(seed), rig_(&victim.start()) {}

    void step() {
        const std::uint64_t roll = random_.below(1000);
        if (roll < 20) {
            type();
        } else if (roll < 330) {
            press_key();
        } else if (roll < 450) {
            rig_->shell().handle(ui::PadPress{static_cast<ui::PadButton>(random_.below(16))});
        } else if (roll < 720) {
            click_control();
        } else if (roll < 785) {
            wave_pointer();
        } else if (roll < 850) {
            wave_fingers();
        } else if (roll < 860) {
            resize();
        } else if (roll < 990) {
            wait(static_cast<double>(random_.below(90)) / 60);
        } else if (roll < 997) {
            audit();
        } else if (roll < 998) {
            restart();
        }
        if (rig_->shell().is_done()) {
            restart();
        }
        // Up would lead it out among the machine's own files.
        if (rig_->scene() == "folders") {
            ui::find_control(rig_->shell().controls(), "place-1")->on_press();
        }
        rig_->shell().frame();
        rig_->ear.heard.clear();
        rig_->ear.pitches.clear();
        victim_->check();
        ++visits[rig_->scene()];
    }

    void restart() { rig_ = &victim_->start(); }

    std::map<std::string, long> visits;

private:
    /// Nothing is drawn until a frame is due, so whatever changed sooner would not be seen.
    void wait(ui::Seconds length) {
        ui::Shell& shell = rig_->shell();
        const ui::Seconds end = shell.context().now() + length;
        const ui::Frame frame = shell.frame();
        shell.take_stir();
        while (shell.context().now() + longest_poll < std::min(end, frame.next_due)) {
            shell.tick();
        }
        if (!shell.is_done() && !shell.take_stir() && words_in(shell.frame()) != words_in(frame)) {
            throw std::runtime_error(fmt::format("{} changed before a frame was due, from \"{}\" to \"{}\"",
                                                 rig_->scene(), words_in(frame), words_in(shell.frame())));
        }
        rig_->wait(end - shell.context().now());
    }

    void press_key() {
        const std::vector<ui::Binding>& bindings = rig_->shell().context().preferences.keymap().bindings();
        const std::vector<std::string> menu_keys{"Enter", "Enter", "Enter", "Esc",       "Tab", "Up",   "Down", "Left",
                                                 "Right", "Space", "Q",     "Backspace", "Del", "Home", "PgDn"};
        ui::KeyPress press{random_.below(2) == 0 ? random_.pick(bindings).key : random_.pick(menu_keys)};
        press.shift = random_.below(8) == 0;
        press.repeat = random_.below(12) == 0;
        if (random_.below(40) == 0) {
            rig_->clipboard.content = random_.pick(victim_->pastes);
            press = {random_.pick(std::vector<std::string>{"V", "V", "C", "Z", "A", "X"}), true};
        }
        rig_->shell().handle(press);
    }

    void type() {
        const std::string text = random_.pick(victim_->pastes).substr(0, 12);
        const std::vector<ui::Event> events{ui::TextInput{text}, ui::TextInput{"7"},
                                            ui::Composition{core::one_line(text)}, ui::Composition{},
                                            ui::FileDrop{"no such file"}};
        rig_->shell().handle(random_.pick(events));
    }

    /// Half of the time a button, since a board's parts far outnumber them.
    void click_control() {
        std::vector<ui::Control> controls = rig_->shell().controls();
        if (random_.below(2) == 0) {
            std::erase_if(controls, [](const ui::Control& control) { return !control.on_press; });
        }
        if (!controls.empty()) {
            rig_->click_at(random_.pick(controls).rect.at(random_.fraction(), random_.fraction()));
        }
    }

    void wave_pointer() {
        const ui::Point point =
            ui::Rect{0, 0, rig_->view.w, rig_->view.h}.inset(-40).at(random_.fraction(), random_.fraction());
        const std::vector<ui::Event> events{ui::PointerMove{point},
                                            ui::PointerMove{point},
                                            ui::PointerDown{point, false, random_.below(4) == 0},
                                            ui::PointerDown{point, true},
                                            ui::PointerUp{point},
                                            ui::Wheel{1},
                                            ui::Wheel{-3}};
        rig_->shell().handle(random_.pick(events));
    }

    void wave_fingers() {
        const std::vector<ui::Control> controls = rig_->shell().controls();
        const auto somewhere = [&] {
            const ui::Rect within =
                controls.empty() ? ui::Rect{0, 0, rig_->view.w, rig_->view.h} : random_.pick(controls).rect;
            return within.at(random_.fraction(), random_.fraction());
        };
        const ui::Point first = somewhere();
        switch (random_.below(4)) {
        case 0: return rig_->tap_at(first);
        case 1: return rig_->swipe(first, somewhere());
        case 2: return rig_->pinch(first, 0.3F + 3 * random_.fraction());
        default:
            return rig_->touch(static_cast<ui::Touch::Phase>(random_.below(3)), first,
                               static_cast<int>(random_.below(3)));
        }
    }

    /// Small windows are as likely as large ones, and either may stand upright.
    void resize() {
        const float least = random_.below(2) == 0 ? 360 : 720;
        const float short_side = least * (1 + random_.fraction());
        const float long_side = std::max(640.0F, short_side * (1 + 1.5F * random_.fraction()));
        const bool is_upright = random_.below(3) == 0;
        rig_->resize(is_upright ? short_side : long_side, is_upright ? long_side : short_side);
    }

    void audit() {
        // Transitions are over in this time, even at half speed, unless the scene changes meanwhile.
        for (std::string scene; scene != rig_->scene();) {
            scene = rig_->scene();
            rig_->wait(1);
        }
        for (const std::string& fault : faults_of(*rig_, victim_->board_parts)) {
            throw std::runtime_error(fmt::format("{} at {}x{} units, text {}%: {}", rig_->scene(), rig_->view.w,
                                                 rig_->view.h, rig_->shell().context().settings().text_size, fault));
        }
    }

    const Victim* victim_;
    core::Random random_;
    Rig* rig_;
};

} // namespace

int run_monkey(int argc, char** argv, const Victim& victim) {
    const long events = std::lround(victim.share * (argc > 1 ? std::stod(argv[1]) : 20000));
    const std::uint64_t seed = argc > 2 ? std::stoull(argv[2]) : 1;
    long done = 0;
    try {
        Monkey monkey(victim, seed);
        const auto is_unvisited = [&](const std::string& scene) { return monkey.visits[scene] == 0; };
        // Chance may need longer to reach a rare scene, and most of those lie near one of the starts.
        for (; done < events || (done < 4 * events && std::ranges::any_of(victim.scenes, is_unvisited)); ++done) {
            if (done >= events && done % 100 == 0) {
                monkey.restart();
            }
            monkey.step();
        }
        int missed = 0;
        for (const std::string& scene : victim.scenes) {
            fmt::print("{:>12} {}\n", scene, monkey.visits[scene]);
            missed += is_unvisited(scene) ? 1 : 0;
        }
        fmt::print("{} events with seed {}: no fault, {} scenes not reached\n", done, seed, missed);
        return missed == 0 ? 0 : 1;
    } catch (const std::exception& error) {
        fmt::print("event {} with seed {}: {}\n", done, seed, error.what());
        return 1;
    }
}
