#include "online/deed.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace online {
namespace {

using core::Json;

constexpr std::array<std::string_view, 7> deed_keys{"moves",     "resign",    "take-back", "consent",
                                                    "reactions", "hand-over", "come-back"};

} // namespace

std::string_view key_of(Deed::Kind kind) {
    return deed_keys.at(static_cast<std::size_t>(kind));
}

std::optional<Deed::Kind> deed_named(std::string_view key) {
    const auto place = static_cast<std::size_t>(std::ranges::find(deed_keys, key) - deed_keys.begin());
    return place == deed_keys.size() ? std::nullopt : std::optional(static_cast<Deed::Kind>(place));
}

Deed moving(const Sheet& sheet, std::size_t ply, const Json& moves) {
    return {Deed::Kind::moves, Json{{"ply", ply}, {"take_backs", sheet.take_backs}, {"moves", moves}}.dump()};
}

Deed asking_back(const Sheet& sheet, std::size_t ply, std::optional<std::size_t> to) {
    return {Deed::Kind::take_back,
            Json{{"ply", ply}, {"take_backs", sheet.take_backs}, {"to", to ? Json(*to) : Json()}}.dump()};
}

Deed answering(const TakeBack& asked, bool agrees) {
    return {Deed::Kind::consent, Json{{"number", asked.number}, {"agree", agrees}}.dump()};
}

Deed reacting(Reaction reaction) {
    return {Deed::Kind::reaction, Json{{"reaction", key_of(reaction)}}.dump()};
}

Deed handing_over(std::size_t seat) {
    return {Deed::Kind::hand_over, Json{{"seat", seat}}.dump()};
}

} // namespace online
