#include "nim_game/exam/scenes.hpp"
#include "nim_game/paper/diploma_pdf.hpp"
#include "nim_game/paper/scenes.hpp"
#include "nim_game/paper/worksheet_pdf.hpp"

#include "nim_game/scenes/nim_rig.hpp"
#include "support/check_layout.hpp"
#include "support/printed.hpp"

namespace {

bool prints(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

class PaperRig : public NimRig {
public:
    std::string sheet_bytes(nim::Topic topic, std::uint64_t seed, paper::Format format = paper::Format::a4) {
        return nim_game::worksheet_pdf(nim::make_worksheet(topic, seed), stationery(format));
    }
    nim_game::Stationery stationery(paper::Format format) {
        return {assets, app().context.language.catalogue(""), format};
    }

    void open_worksheet(nim::Topic topic) {
        shell().open(nim_game::worksheet_scene(app(), topic));
        wait(0.4);
    }
    void open_diploma(const std::string& name) {
        own_words = name;
        app().players.change(app().players.current().id, name, "star");
        app().progress.change([](nim_game::Progress& progress) {
            progress.diploma = true;
            progress.diploma_date = "2026-03-14";
        });
        shell().open(nim_game::diploma_scene(app()));
        wait(0.4);
        click("print");
        wait(0.4);
    }

    /// Into the folder that is offered first.
    std::string saved(const std::string& file, ui::Device device = ui::Device::pointer) {
        press(device, "save");
        wait(0.4);
        press(device, "save");
        wait(0.4);
        return core::read_file(documents.path() / file);
    }
};

void check_printable(const Printed& pdf, int page, int width, int height) {
    const Printed::Picture picture = pdf.picture(page);
    CHECK(std::pair(picture.width, picture.height) == std::pair(width, height));
    CHECK_FALSE(picture.has_colour);
    CHECK(picture.clear_margin >= 36);
    CHECK(picture.inked > 0.03);
    CHECK(picture.inked < 0.15);

    const std::vector<Printed::Word> words = pdf.words(page);
    std::vector<std::string> faults;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (word->bottom - word->top < 6) {
            faults.push_back(word->text + " is tiny");
        }
        for (auto other = words.begin(); other != word; ++other) {
            if (std::min(word->right, other->right) - std::max(word->left, other->left) > 0.5F &&
                std::min(word->bottom, other->bottom) - std::max(word->top, other->top) > 3) {
                faults.push_back(word->text + " is on " + other->text);
            }
        }
    }
    CHECK(faults == std::vector<std::string>{});
}

} // namespace

TEST_CASE_METHOD(PaperRig, "A worksheet is two printable pages, in English on A4 and in longer words on Letter") {
    for (const nim::Topic topic : nim::all_topics) {
        CAPTURE(key_of(topic));
        show_in("en");
        const Printed a4(sheet_bytes(topic, 4711));
        CHECK(std::regex_search(a4.info(), std::regex("Pages: +2\n[^]*\\(A4\\)")));
        show_in("pseudo");
        const Printed letter(sheet_bytes(topic, UINT64_MAX, paper::Format::letter));
        for (const int page : {1, 2}) {
            check_printable(a4, page, 596, 842);
            check_printable(letter, page, 612, 792);
            // A plain vowel did not come from the catalogue. Row A has no other name.
            const std::string words = letter.text(page);
            CHECK_FALSE(std::regex_search(words, std::regex("[aeiouEIOU]")));
            CHECK(prints(words, "18446744073709551615"));
        }
    }
}

TEST_CASE_METHOD(PaperRig, "Worksheets and the diploma are printable in every language") {
    for (const ui::Languages::Entry& language : std::span(app().context.languages.offered()).subspan(1)) {
        CAPTURE(language.code);
        show_in(language.code);
        for (const nim::Topic topic : nim::all_topics) {
            const Printed pdf(sheet_bytes(topic, 4711));
            check_printable(pdf, 1, 596, 842);
            check_printable(pdf, 2, 596, 842);
            CHECK(prints(pdf.text(2), app().context.language.catalogue("").word(tr("Answer key"))));
        }
        check_printable(Printed(nim_game::diploma_pdf("Mia", "2026-03-14", stationery(paper::Format::a4))), 1, 842,
                        596);
    }
}

TEST_CASE_METHOD(PaperRig, "The key has every winning move and the working, and the pupil's page has neither") {
    for (const nim::Topic topic : nim::all_topics) {
        const Printed pdf(sheet_bytes(topic, 4711));
        const std::string questions = pdf.text(1);
        const std::string key = pdf.text(2);
        CHECK((prints(questions, "Name Date") && prints(questions, "“I go second”")));
        CHECK_FALSE((prints(questions, "To win") || prints(questions, "Answer key")));
        std::size_t place = key.find("Answer key");
        for (const nim::Exercise& exercise : nim::make_worksheet(topic, 4711).exercises) {
            if (exercise.question == nim::Question::complete) {
                place = key.find("Draw " + std::to_string(exercise.rows.back()) + " drop", place + 1);
            } else if (exercise.wins.empty()) {
                place = key.find("It is safe already", place + 1);
            }
            for (const nim::Move& win : exercise.wins) {
                place = key.find("take " + std::to_string(win.take) + " from " + "ABCD"[win.pile], place + 1);
                REQUIRE(place != std::string::npos);
            }
            REQUIRE(place != std::string::npos);
        }
        if (topic == nim::Topic::worths) {
            // Each count, and then its worth if that is given.
            CHECK(prints(std::regex_replace(questions, std::regex(" "), ""), "Worth0011203142567891011121314"));
            CHECK(prints(std::regex_replace(key, std::regex(" "), ""), "Worth00112031425362708190101112123132140"));
        }
    }
}

TEST_CASE_METHOD(PaperRig, "A diploma prints any name that the fonts have, and leaves a line for the others") {
    const auto diploma_of = [this](const std::string& name, paper::Format format = paper::Format::a4) {
        return nim_game::diploma_pdf(name, "2026-03-14", stationery(format));
    };
    for (const std::string name : {"Zoë (Łukasz) Şahin", "Александра Йёнова", "WWWWWWWWWWWWWWWWWWWWWWWW"}) {
        const Printed pdf(diploma_of(name));
        CHECK(prints(pdf.text(1), "Awarded to " + name));
        check_printable(pdf, 1, 842, 596);
    }
    const std::string unnamed = diploma_of("");
    for (const std::string name : {"李明", "שרה כהן", "ليلى", "Mia 🐸"}) {
        CHECK((diploma_of(name) == unnamed));
    }
    CHECK(std::regex_search(Printed(unnamed).info(), std::regex("Pages: +1\n")));
    CHECK_FALSE(std::regex_search(Printed(unnamed).fonts(), std::regex(" no |Rubik")));
    show_in("pseudo");
    check_printable(Printed(diploma_of("Mia", paper::Format::letter)), 1, 792, 612);
}

TEST_CASE_METHOD(PaperRig, "Fonts that have not come, or are damaged, are named as the cause") {
    const TempFolder root;
    const core::Assets few(root.path(), "nim");
    const auto print = [&] { return nim_game::diploma_pdf("Mia", "", {few, core::Catalogue()}); };
    CHECK_THROWS_WITH(print(), "its fonts are still loading, so try again in a moment");
    std::filesystem::create_directories(root.path() / "common/fonts");
    core::write_file(root.path() / "common/fonts/LilitaOne-Regular.ttf", "These are not the bytes of a font.");
    CHECK_THROWS_WITH(print(), "a font is damaged");
}

TEST_CASE_METHOD(PaperRig, "A worksheet is chosen and saved by any device") {
    const ui::Device device = GENERATE(ui::Device::pointer, ui::Device::touch, ui::Device::keyboard, ui::Device::pad);
    open_worksheet(nim::Topic::twins);
    const std::string first = control("number").value.english();
    press(device, "another");
    const std::string number = control("number").value.english();
    CHECK(number != first);
    press(device, "topic");
    const nim::Topic topic = control("topic").value.english() == "Binary" ? nim::Topic::binary : nim::Topic::worths;
    const std::string file = "worksheet-" + std::string(key_of(topic)) + "-" + number + ".pdf";
    CHECK((saved(file, device) == sheet_bytes(topic, std::stoull(number))));
    CHECK(scene() == "worksheet");
}

TEST_CASE_METHOD(PaperRig, "A typed number repeats a sheet, a wrong one saves nothing, and the paper is remembered") {
    open_worksheet(nim::Topic::worths);
    click("paper", 0.8F);
    launch();
    open_worksheet(nim::Topic::worths);
    type("12x");
    CHECK(shows("Type a whole number"));
    key("Enter");
    CHECK(scene() == "worksheet");
    key("Backspace");
    CHECK((saved("worksheet-worths-12.pdf") == sheet_bytes(nim::Topic::worths, 12, paper::Format::letter)));
}

TEST_CASE_METHOD(PaperRig, "The first version of the paper's file is read") {
    std::filesystem::copy_file("tests/samples/paper/v1.json", file("drnim", "paper.json"));
    open_worksheet(nim::Topic::twins);
    CHECK(control("paper").value.english() == "Letter paper");
}

TEST_CASE_METHOD(PaperRig, "A size of paper is read in any letter case") {
    core::write_file(file("drnim", "paper.json"), R"({"size": " Letter"})");
    open_worksheet(nim::Topic::twins);
    CHECK(control("paper").value.english() == "Letter paper");
}

TEST_CASE_METHOD(PaperRig, "The diploma is printed from its screen, which tells of a name that is left out") {
    open_diploma("Zoë");
    CHECK_FALSE(shows("a line to write"));
    const std::string words = Printed(saved("diploma.pdf")).text(1);
    CHECK((prints(words, "Zoë") && prints(words, "2026-03-14")));
    open_diploma("שרה");
    CHECK(shows("cannot print your name"));
    check_layout(*this);
}

TEST_CASE_METHOD(PaperRig, "The worksheet's dialog fits every window") {
    open_worksheet(GENERATE(nim::Topic::binary, nim::Topic::worths));
    check_layout(*this);
}
