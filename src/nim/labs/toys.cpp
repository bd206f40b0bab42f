#include "nim/labs/toys.hpp"

namespace nim {

Toy make_toy(const ToySetup& setup) {
    switch (setup.kind) {
    case ToyKind::tour: return Tour(setup);
    case ToyKind::sort: return Sort(setup);
    case ToyKind::complete: return Complete(setup);
    case ToyKind::bundle: return Bundle(setup);
    case ToyKind::pack: return Pack(setup);
    case ToyKind::join: return Join(setup);
    case ToyKind::rebuild: return Rebuild(setup);
    case ToyKind::digits: return Digits(setup);
    case ToyKind::strip:
    case ToyKind::worths: return Chart(setup);
    case ToyKind::map: return SafeMap(setup);
    case ToyKind::branches: return Branches(setup);
    case ToyKind::duel: break;
    }
    return Duel(setup);
}

std::vector<Try> tries_of(const Toy& toy) {
    return is_done(toy) ? std::vector<Try>() : std::visit([](const auto& kind) { return kind.tries(); }, toy);
}

Reaction play(Toy& toy, const Try& tried) {
    return std::visit([&](auto& kind) { return kind.play(tried); }, toy);
}

bool is_done(const Toy& toy) {
    return std::visit([](const auto& kind) { return kind.is_done(); }, toy);
}

std::size_t phase_of(const Toy& toy) {
    if (const Join* join = std::get_if<Join>(&toy)) {
        return join->phase();
    }
    const Rebuild* rebuild = std::get_if<Rebuild>(&toy);
    return rebuild == nullptr ? 0 : rebuild->phase();
}

} // namespace nim
