#include "walker.hpp"

#include <algorithm>
#include <numeric>

using namespace swamp;

namespace test {
namespace {

class Walker {
public:
    Walker(const Board& board, const State& state, Area from)
        : board_(board), start_(animals_of(state)), from_(from), self_(start_[index_of(from)].value()),
          has_teams_(state.format.teams) {}

    std::vector<Walk> all() {
        walk({from_});
        if (self_.kind == Kind::snake) {
            Origins origins;
            std::iota(origins.begin(), origins.end(), std::size_t{0});
            displace({{from_, Verb::displace}, start_, {}}, origins, false);
        }
        return found_;
    }

private:
    using Path = std::vector<Area>;
    using Origins = std::array<std::size_t, AreaSet::capacity>;

    bool is_empty(Area area) const { return !start_[index_of(area)]; }

    bool is_enemy(const Animals& animals, Area area, Kind kind) const {
        const auto& animal = animals[index_of(area)];
        if (!animal || animal->kind != kind) {
            return false;
        }
        return has_teams_ ? index_of(animal->owner) % 2 != index_of(self_.owner) % 2 : animal->owner != self_.owner;
    }

    Walk& add(const Path& path, Verb verb, std::optional<Kind> becomes) {
        Walk result{{from_, verb, static_cast<std::uint8_t>(path.size() - 1)}, start_, {}};
        std::copy(path.begin() + 1, path.end(), result.action.path.begin());
        result.animals[index_of(from_)].reset();
        auto& last = result.animals[index_of(path.back())];
        if (last) {
            result.victims = AreaSet(path.back());
        }
        last = becomes ? std::optional(Animal{self_.owner, *becomes, true}) : std::nullopt;
        return found_.emplace_back(result);
    }

    void walk(const Path& path) {
        switch (self_.kind) {
        case Kind::fly: fly(path); break;
        case Kind::frog: frog(path); break;
        case Kind::snake: snake(path); break;
        }
        for (const Area next : board_.neighbours(path.back())) {
            if (path.size() <= 3 && std::ranges::count(path, next) == 0) {
                Path longer = path;
                longer.push_back(next);
                walk(longer);
            }
        }
    }

    void fly(const Path& path) {
        const Terrain terrain = board_.terrain_of(path.back());
        if (path.size() == 1) {
            add(path, Verb::no_action, Kind::fly);
        } else if (path.size() == 2 && is_empty(path.back())) {
            add(path, Verb::move, Kind::fly);
            if (terrain == Terrain::lily) {
                add(path, Verb::evolve, Kind::frog);
            }
            if (terrain == Terrain::dirt && board_.terrain_of(from_) == Terrain::dirt) {
                add(path, Verb::double_up, Kind::fly).animals[index_of(from_)] = Animal{self_.owner, Kind::fly, true};
            }
        }
    }

    void frog(const Path& path) {
        const bool can_land = is_empty(path.back()) || is_enemy(start_, path.back(), Kind::fly);
        if (path.size() == 1) {
            Walk& meal = add(path, Verb::eat, Kind::frog);
            for (const Area next : board_.neighbours(from_)) {
                if (is_enemy(start_, next, Kind::fly)) {
                    meal.animals[index_of(next)].reset();
                    meal.victims |= AreaSet(next);
                }
            }
        } else if (path.size() == 2 && can_land) {
            add(path, Verb::devolve, Kind::fly);
        } else if (path.size() == 3 && can_land) {
            add(path, Verb::move, Kind::frog);
            if (board_.terrain_of(path.back()) == Terrain::water) {
                add(path, Verb::evolve, Kind::snake);
            }
        }
    }

    void snake(const Path& path) {
        for (std::size_t index = 1; index + 1 < path.size(); ++index) {
            if (!is_empty(path[index])) {
                return;
            }
        }
        const Area last = path.back();
        if (is_enemy(start_, last, Kind::snake)) {
            add(path, Verb::exchange, std::nullopt);
        } else if (path.size() == 1 || is_empty(last) || is_enemy(start_, last, Kind::fly) ||
                   is_enemy(start_, last, Kind::frog)) {
            path.size() == 4 ? add(path, Verb::move, Kind::snake) : add(path, Verb::devolve, Kind::frog);
        }
    }

    void displace(const Walk& so_far, const Origins& origins, bool has_pushed) {
        const Action& done = so_far.action;
        if (has_pushed) {
            found_.emplace_back(so_far).animals[index_of(done.to())] = Animal{self_.owner, Kind::frog, true};
        }
        for (const Area next : board_.neighbours(done.to())) {
            if (done.steps == 3 || next == from_ ||
                std::count(done.path.begin(), done.path.begin() + done.steps, next) > 0) {
                continue;
            }
            Walk stepped = so_far;
            stepped.action.path[stepped.action.steps++] = next;
            stepped.animals[index_of(done.to())].reset();
            stepped.animals[index_of(next)] = self_;
            if (!so_far.animals[index_of(next)]) {
                displace(stepped, origins, has_pushed);
            } else if (is_enemy(so_far.animals, next, Kind::fly)) {
                push(so_far.animals, stepped, origins);
            }
        }
    }

    void push(const Animals& before, Walk stepped, const Origins& origins) {
        const Area fly = stepped.action.to();
        bool has_room = false;
        for (const Area place : board_.neighbours(fly)) {
            if (!before[index_of(place)]) {
                has_room = true;
                Walk pushed = stepped;
                pushed.action.pushes[stepped.action.steps - 1] = place;
                pushed.animals[index_of(place)] = Animal{before[index_of(fly)]->owner, Kind::fly, true};
                Origins moved = origins;
                moved[index_of(place)] = origins[index_of(fly)];
                displace(pushed, moved, true);
            }
        }
        if (!has_room) {
            stepped.victims |= AreaSet(static_cast<Area>(origins[index_of(fly)]));
            displace(stepped, origins, true);
        }
    }

    const Board& board_;
    Animals start_;
    Area from_;
    Animal self_;
    bool has_teams_;
    std::vector<Walk> found_;
};

} // namespace

Animals animals_of(const State& state) {
    Animals animals;
    for (std::size_t index = 0; index < AreaSet::capacity; ++index) {
        animals[index] = state.at(static_cast<Area>(index));
    }
    return animals;
}

std::vector<Walk> walks(const Board& board, const State& state, Area from) {
    return Walker(board, state, from).all();
}

} // namespace test
