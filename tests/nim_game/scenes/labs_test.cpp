#include "lab_rig.hpp"
#include "support/audit.hpp"
#include "support/catch.hpp"

#include <set>

namespace {

using nim::Skill;
using Texts = std::vector<std::string>;

void open_lab(NimRig& rig, Skill skill) {
    rig.shell().open(nim_game::lab_scene(rig.app(), skill, {}));
    rig.wait(0.4);
}

std::function<void(const std::string&)> pressing_by(NimRig& rig, ui::Device device) {
    return [&rig, device](const std::string& id) { rig.press(device, id); };
}

bool says(NimRig& rig, const std::string& sentence) {
    return std::ranges::count(rig.shell().describe().paragraphs, sentence, &ui::Paragraph::text) > 0;
}

} // namespace

TEST_CASE("Every lab is done by mouse, finger, keys and pad, and answers each kind of wrong try") {
    const auto device = GENERATE(ui::Device::pointer, ui::Device::touch, ui::Device::keyboard, ui::Device::pad);
    NimRig rig;
    device == ui::Device::touch ? rig.resize(390, 844) : rig.resize(1280, 720);
    int wrong_tries = 0;
    const auto look = [&](const nim::LabStep& step, const nim::Toy& toy, bool is_wrong) {
        INFO(step.task.front());
        if (nim::is_done(toy)) {
            CHECK((step.praise.empty() || says(rig, step.praise)));
            return;
        }
        CHECK(says(rig, step.task.at(nim::phase_of(toy))) != is_wrong);
        CHECK((rig.ear.heard.back() == "wrong" || !is_wrong));
        wrong_tries += is_wrong ? 1 : 0;
    };
    const LabHand hand{rig, pressing_by(rig, device), device != ui::Device::keyboard, look};
    for (const Skill skill : nim::all_skills) {
        if (rig.app().content.has_lab(skill)) {
            INFO(key_of(skill));
            open_lab(rig, skill);
            CHECK_FALSE(rig.app().progress.get().labs_done.contains(skill));
            hand.do_lab(skill);
            CHECK(rig.scene() == "title");
            CHECK(rig.app().progress.get().labs_done.contains(skill));
        }
    }
    CHECK((wrong_tries > 50) == hand.errs);
}

TEST_CASE("Every step of every lab fits at every size: as it begins, after a wrong try, and done") {
    NimRig rig;
    const nim::LabStep* seen = nullptr;

    std::set<std::pair<nim::ToyKind, bool>> refuted;
    const auto look = [&](const nim::LabStep& step, const nim::Toy& toy, bool is_wrong) {
        const bool begins = std::exchange(seen, &step) != &step;
        const bool has_erred = is_wrong && refuted.emplace(step.toy.kind, step.toy.variant.misere).second;
        if (begins || has_erred || (nim::is_done(toy) && !step.praise.empty())) {
            INFO(step.task.front());

            CHECK(faults_at_every_size(rig, {"try-"}) == Texts{});
        }
    };
    for (const Skill skill : nim::all_skills) {
        if (rig.app().content.has_lab(skill)) {
            open_lab(rig, skill);
            LabHand{rig, pressing_by(rig, ui::Device::pointer), true, look}.do_lab(skill);
        }
    }
}

TEST_CASE("A level's labs come before its first briefing, and once skipped or done do not come again") {
    NimRig rig;
    const std::size_t level = rig.app().content.level_index("x-ray").value();
    REQUIRE(rig.app().content.labs_of_level(level) == std::vector{Skill::bags, Skill::lonely});
    rig.shell().open(nim_game::visit_level(rig.app(), level));
    CHECK(rig.shows("Lab: Bags"));
    CHECK(rig.ear.track == "ward-x-ray");
    rig.click("skip-lab");
    CHECK(rig.shows("Lab: The Lonely Bag"));
    rig.key("Esc");
    CHECK(rig.scene() == "map");

    rig.launch();
    rig.shell().open(nim_game::visit_level(rig.app(), level));
    CHECK(rig.shows("Lab: The Lonely Bag"));
    LabHand{rig, pressing_by(rig, ui::Device::pointer)}.do_lab(Skill::lonely);
    CHECK(rig.scene() == "briefing");
    CHECK(rig.app().progress.get().labs_done == std::set{Skill::lonely});

    rig.launch();
    rig.shell().open(nim_game::visit_level(rig.app(), level));
    CHECK(rig.scene() == "briefing");
}

TEST_CASE("A line between twin bags can be dragged, and letting go on the last twin takes no bag") {
    NimRig rig;
    open_lab(rig, Skill::lonely);
    rig.drag(rig.rect_of("try-0-4-0").centre(), rig.rect_of("try-1-2-0").centre());
    CHECK(says(rig, "Those two are not the same size."));
    rig.swipe(rig.rect_of("try-0-4-0").centre(), rig.rect_of("try-2-4-0").centre());
    CHECK_FALSE(rig.has("try-0-4-0"));
    rig.click("try-0-2-0");
    rig.click("try-1-2-0");
    CHECK(says(rig, "One bag has no twin. It is lonely. Take it!"));
}

TEST_CASE("A lab's last step waits for its button, even with nothing to say") {
    NimRig rig;
    open_lab(rig, Skill::sets);
    const auto pause_at_the_end = [&](const nim::LabStep&, const nim::Toy& toy, bool) {
        rig.wait(nim::is_done(toy) ? 5 : 0);
    };
    REQUIRE(rig.app().content.lesson(Skill::sets).lab.back().praise.empty());
    LabHand{rig, pressing_by(rig, ui::Device::pointer), false, pause_at_the_end}.do_lab(Skill::sets);
    CHECK(rig.scene() == "title");
}

TEST_CASE("A step with nothing to say leads on by itself, and a host's move can be skipped") {
    NimRig rig;
    open_lab(rig, Skill::bags);
    rig.click("try-0-4-0");
    rig.click("try-0-1-0");
    CHECK(rig.shows("5 = 4 + 1"));
    rig.wait(1);
    CHECK(rig.shows("11 = ?"));

    open_lab(rig, Skill::twins);
    CHECK_FALSE(rig.has("try-1-2-0"));
    rig.key("Enter");
    CHECK(rig.has("try-1-2-0"));
}
