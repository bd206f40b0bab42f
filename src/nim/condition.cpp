#include "nim/condition.hpp"

namespace nim {
namespace {

/// One digit for each amount, from 0: 1 lets a move leave no pile, 2 one pile, and 4 two.
std::vector<Taking> octal_takings(const Counts& digits) {
    std::vector<Taking> takings;
    for (std::size_t take = 0; take < digits.size(); ++take) {
        if (const Count digit = digits[take]; digit != 0) {
            takings.push_back({.take = take,
                               .leaves_none = (digit & 1U) != 0,
                               .leaves_one = (digit & 2U) != 0,
                               .leaves_two = (digit & 4U) != 0});
        }
    }
    return takings;
}

} // namespace

Condition usual_condition(Ailment ailment) {
    if (ailment == Ailment::subtract) {
        return {ailment, {1, 3, 4}};
    }
    return {ailment, ailment == Ailment::capped ? Counts{3} : Counts()};
}

std::vector<Taking> takings_of(const Condition& condition) {
    std::vector<Taking> takings;
    switch (condition.ailment) {
    case Ailment::subtract:
        for (const Count take : condition.numbers) {
            takings.push_back({.take = take, .leaves_none = true, .leaves_one = true});
        }
        break;
    case Ailment::kayles: return octal_takings({0, 7, 7});
    case Ailment::dawson: return octal_takings({0, 0, 7});
    case Ailment::octal: return octal_takings(condition.numbers);
    case Ailment::grundy: return {{.take = 0, .leaves_two = true, .must_differ = true}};
    case Ailment::plain:
    case Ailment::capped:
    case Ailment::capillaries: break;
    }
    return takings;
}

Phrase name_of(Ailment ailment) {
    switch (ailment) {
    case Ailment::capped: return tr("Small Syringe");
    case Ailment::subtract: return tr("Prescription");
    case Ailment::kayles: return tr("Clot");
    case Ailment::dawson: return tr("Double Clot");
    case Ailment::octal: return tr("An octal game");
    case Ailment::grundy: return tr("Cell Division");
    case Ailment::capillaries: return tr("Capillaries");
    case Ailment::plain: break;
    }
    return tr("Nim");
}

} // namespace nim
