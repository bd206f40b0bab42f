#include "online/deed.hpp"

#include <nlohmann/json.hpp>

namespace online {

using core::Json;

std::string_view path_of(Deed::Kind kind) {
    constexpr std::array<std::string_view, 7> paths{"/moves",     "/resign",    "/take-back", "/consent",
                                                    "/reactions", "/hand-over", "/come-back"};
    return paths.at(static_cast<std::size_t>(kind));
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
