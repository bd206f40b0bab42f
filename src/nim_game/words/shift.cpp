#include "nim_game/words/shift.hpp"

#include "nim_game/charts/cards.hpp"
#include "nim_game/words/organs.hpp"

namespace nim_game {
namespace {

Phrase step_words(const nim::Shift& shift) {
    return tr("Patient {number} of {total}").with("number", shift.step() + 1).with("total", nim::shift_length);
}

} // namespace

Phrase patient_name(std::size_t face) {
    const std::array<Phrase, nim::Shift::face_count> names{
        tr("The Pirate"), tr("The Granny"), tr("The Knight"), tr("The Astronaut"), tr("The Chef"), tr("The Clown"),
        tr("The Diver"),  tr("The Wizard"), tr("The Dancer"), tr("The Farmer"),    tr("The Yeti"), tr("The Queen")};
    return names.at(face);
}

Phrase name_of(nim::Tool tool) {
    const std::array<Phrase, nim::all_tools.size()> names{tr("Stethoscope"), tr("Second opinion"), tr("X-ray plate"),
                                                          tr("Lab report"),  tr("Transfusion"),    tr("Tourniquet")};
    return names.at(static_cast<std::size_t>(tool));
}

Phrase tool_words(nim::Tool tool) {
    const std::array<Phrase, nim::all_tools.size()> words{
        tr("Tells whether you have a winning move."),   tr("Points to an organ that has a winning move."),
        tr("The full X-ray, until your next move."),    tr("One condition's worths, for the rest of the shift."),
        tr("Adds a drop to an organ. You still move."), tr("Takes an organ out of play. You still move.")};
    return words.at(static_cast<std::size_t>(tool));
}

Phrase tool_refusal(nim::Tool tool) {
    switch (tool) {
    case nim::Tool::report: return tr("A report could tell you nothing new about that organ.");
    case nim::Tool::transfusion: return tr("That organ cannot take a drop.");
    case nim::Tool::tourniquet: return tr("It must have drops, and you must still have a move without it.");
    default: return tr("You have just used one, and the board has not changed.");
    }
}

Phrase grade_title(int grade) {
    const std::array<Phrase, nim::top_grade> names{tr("grade", "Student"), tr("grade", "Junior"), tr("grade", "Senior"),
                                                   tr("grade", "Consultant"), tr("grade", "Professor")};
    return tr("Grade {number}: {name}")
        .with("number", grade)
        .with("name", names.at(static_cast<std::size_t>(grade - 1)));
}

Phrase grade_words(int grade) {
    const std::array<Phrase, nim::top_grade> words{
        tr("Three lives, and a tool for a patient saved."), tr("Bigger organs."),
        tr("Bigger organs, and routine patients give no tool."), tr("All that, with only two lives."),
        tr("All that, and no charts from your notebook.")};
    return words.at(static_cast<std::size_t>(grade - 1));
}

Phrase reward_words(const nim::Reward& reward) {
    std::vector<Phrase> parts;
    if (reward.tool) {
        parts.push_back(name_of(*reward.tool));
    }
    if (reward.life) {
        parts.push_back(tr("A life"));
    }
    parts.push_back(trn("{count} point", "{count} points", reward.points));
    return core::listed(std::move(parts));
}

Phrase diagnosis_words(const nim::Setup& setup) {
    std::vector<Phrase> titles;
    for (const ConditionCard& card : cards_of(setup)) {
        titles.push_back(card.title);
    }
    return titles.empty() ? tr("Plain Nim") : core::joined(std::move(titles), " + ");
}

Phrase standing_words(const nim::Shift& shift) {
    return core::joined({step_words(shift), trn("{count} life", "{count} lives", shift.lives()),
                         trn("{count} point", "{count} points", shift.score())},
                        ", ");
}

Phrase reading_words(const nim::Shift& shift) {
    if (!shift.is_in_use(nim::Tool::stethoscope) && !shift.is_in_use(nim::Tool::opinion)) {
        return {};
    }
    const bool has_begun = shift.operation().has_begun();
    const nim::Rule& rule = shift.match().rule();
    if (rule.is_safe(shift.match().position())) {
        return has_begun ? tr("No move wins now. Only a change of the board can help.")
                         : tr("This board is safe to leave. Go second!");
    }
    if (const std::optional<std::size_t> organ = shift.organ_in_opinion()) {
        return core::joined({has_begun ? tr("A move wins.") : tr("Go first!"), organ_look(rule, *organ).look_at});
    }
    return has_begun ? tr("You are winning: there is a move that keeps it so.")
                     : tr("There is a winning move. Go first!");
}

Phrase shift_summary(const nim::Shift& shift) {
    std::string marks;
    for (const nim::Shift::Visit& visit : shift.visits()) {
        marks += !visit.is_won ? "❌" : visit.is_critical ? "⭐" : "✅";
    }
    return core::joined({tr("Dr. NIM Night Shift, seed {seed}, grade {grade}")
                             .with("seed", shift.log().seed)
                             .with("grade", shift.log().grade),
                         verbatim(marks), trn("{count} point", "{count} points", shift.score())},
                        "\n");
}

} // namespace nim_game
