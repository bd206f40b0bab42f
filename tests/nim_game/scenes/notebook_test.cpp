#include "nim_game/notebook.hpp"
#include "nim_rig.hpp"
#include "support/audit.hpp"
#include "support/catch.hpp"

using Texts = std::vector<std::string>;

namespace {

struct NotebookRig : NimRig {
    void open_after(const std::string& level) {
        app().progress.change([level](nim_game::Progress& progress) { progress.levels[level].won = true; });
        shell().open(nim_game::notebook_scene(app()));
    }

    void open_at(nim::Skill skill) {
        set([](ui::Settings& settings) { settings.switches["all_levels"] = true; });
        if (scene() != "notebook") {
            shell().open(nim_game::notebook_scene(app()));
        }
        click("index");
        click("page-" + std::string(nim::key_of(skill)));
    }

    nim::Counts counts() {
        nim::Counts drops;
        for (const ui::Description::Part& part : shell().describe().controls) {
            if (part.id.starts_with("drops-")) {
                drops.push_back(std::stoul(part.value));
            }
        }
        return drops;
    }

    bool says_safe() {
        const std::string words = text();
        const bool is_safe = words.find("Safe to leave") != std::string::npos;
        REQUIRE(is_safe != (words.find("Not safe to leave") != std::string::npos));
        return is_safe;
    }
};

} // namespace

TEST_CASE_METHOD(NotebookRig, "The notebook has a page for each idea that has been met, and no other") {
    open_after("two-lungs");
    CHECK(shows("Leave twins"));
    click("next");
    key("PgDn");
    CHECK(counts() == nim::Counts{3, 3});
    pad(ui::PadButton::lb);
    CHECK(shows("One Each"));
    click("index");
    CHECK((has("page-last-drop") && has("page-twins") && !has("page-safe")));
    CHECK(shows("23 more ideas"));
    click("page-last-drop");
    click("previous");
    CHECK(counts() == nim::Counts{4});
    key("Esc");
    CHECK(scene() == "title");
}

TEST_CASE_METHOD(NotebookRig, "The notebook's board is changed by mouse, finger, keys and pad, and put back") {
    open_after("two-lungs");
    CHECK(says_safe());
    key("Right");
    CHECK((counts() == nim::Counts{4, 3} && !says_safe()));
    pad(ui::PadButton::down);
    pad(ui::PadButton::right);
    CHECK((counts() == nim::Counts{4, 4} && says_safe()));
    click("drops-1", 0.02F);
    tap("drops-2", 0.98F);
    CHECK(counts() == nim::Counts{3, 5});
    announced();
    key("Left");
    CHECK(announced().at(0).text.ends_with("It is not safe to leave."));
    key("Left", 20);
    CHECK(counts() == nim::Counts{3, 0});
    key("Right", 20);
    CHECK(counts() == nim::Counts{3, 10});
    click("put-back");
    CHECK(counts() == nim::Counts{3, 3});
}

TEST_CASE_METHOD(NotebookRig, "The notebook does a page's lab again, and comes back to the page") {
    open_at(nim::Skill::last_drop);
    CHECK_FALSE(has("lab"));
    open_at(nim::Skill::cousins);
    click("lab");
    REQUIRE(scene() == "lab");
    skip_labs();
    CHECK(app().progress.get().labs_seen == std::set{nim::Skill::cousins});
    CHECK(counts() == nim::Counts{1, 4, 5});
}

TEST_CASE_METHOD(NotebookRig, "The notebook's verdict is true on every page, however its board is changed") {
    core::Random random(4);
    for (const nim::Lesson& lesson : app().content.lessons) {
        open_at(lesson.skill);
        REQUIRE(counts() == lesson.piles);
        for (int change = 0; change < 12; ++change) {
            click("drops-" + std::to_string(random.between(1, lesson.piles.size())),
                  random.below(2) == 0 ? 0.1F : 0.9F);
            CAPTURE(lesson.name, counts());
            CHECK(says_safe() == nim::make_rule(lesson.variant)->is_safe(nim::position_of(counts())));
        }
    }
}

TEST_CASE_METHOD(NotebookRig, "The notebook owns up to a verdict that its page cannot explain") {
    for (const nim::Skill skill : nim::all_skills) {
        open_at(skill);
        CHECK_FALSE(shows("A later idea"));
    }
    open_at(nim::Skill::one_two_three);
    click("drops-2", 0.9F);
    CHECK_FALSE(shows("A later idea"));
    click("drops-2", 0.9F);
    click("drops-3", 0.9F);
    click("drops-3", 0.9F);
    REQUIRE(counts() == nim::Counts{1, 4, 5});
    CHECK((says_safe() && shows("A later idea")));
    CHECK(faults_at_every_size(*this, {}) == Texts{});
}

TEST_CASE_METHOD(NotebookRig, "The notebook's rows suit a finger, and fit, when every organ is full") {
    for (const nim::Skill skill :
         {nim::Skill::twin_sets, nim::Skill::sixteen, nim::Skill::leftovers, nim::Skill::worths}) {
        open_at(skill);
        for (std::size_t organ = 1; organ <= counts().size(); ++organ) {
            click("drops-" + std::to_string(organ), 0.9F);
            key("Right", 31);
        }
        CHECK(faults_at_every_size(*this, {}) == Texts{});
    }
}

TEST_CASE_METHOD(NotebookRig, "The notebook's pages lay out at every size") {
    for (const nim::Skill skill : nim::all_skills) {
        CAPTURE(nim::key_of(skill));
        open_at(skill);
        CHECK(faults_at_every_size(*this, {}) == Texts{});
    }
    click("index");
    CHECK(faults_at_every_size(*this, {}) == Texts{});
}

TEST_CASE_METHOD(NotebookRig, "A page whose board is not safe shows the move that makes it so") {
    open_at(nim::Skill::rebuild);
    CHECK((shows("Show me") && !says_safe()));
    click("put-back");
    CHECK((counts() == nim::Counts{3, 9, 10} && says_safe()));
    CHECK(shows("leaving 3."));
    click("put-back");
    CHECK(counts() == nim::Counts{5, 9, 10});
    open_at(nim::Skill::lonely);
    click("put-back");
    CHECK(counts() == nim::Counts{3, 5, 6});
    open_at(nim::Skill::twins);
    CHECK_FALSE(shows("Show me"));
}
