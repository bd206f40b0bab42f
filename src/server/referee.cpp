#include "server/referee.hpp"

#include "core/choice.hpp"
#include "core/fields.hpp"
#include "nim/game.hpp"
#include "swamp/game.hpp"
#include "table/outcome.hpp"
#include "table/thought_impl.hpp"

namespace server {
namespace {

template <table::Playable Game>
class PlanOf final : public Referee::Plan {
public:
    PlanOf(typename Game::Match match, core::Jobs& jobs, std::chrono::milliseconds time) : match_(std::move(match)) {
        thought_.start(jobs, match_, Game::read_effort({{"ms", time.count()}, {"threads", 1}}));
    }

    std::optional<core::Json> take() override {
        const std::optional<std::vector<typename Game::Move>> turn = thought_.take(match_);
        return turn ? std::make_optional(table::moves_json<Game>(match_, *turn)) : std::nullopt;
    }

private:
    typename Game::Match match_;
    table::Thought<Game> thought_;
};

template <table::Playable Game>
class RefereeOf final : public Referee {
public:
    explicit RefereeOf(const core::Json& setup) : match_(Game::read_setup(with_defaults(setup))) {}

    std::string setup() const override { return Game::setup_json(match_.setup()).dump(); }
    std::string rematch_setup() const override { return Game::setup_json(Game::rematch_of(match_)).dump(); }
    std::size_t move_count() const override { return match_.moves().size(); }

    std::vector<online::Chair> empty_chairs() const override {
        std::vector<online::Chair> chairs(Game::seat_count(match_));
        for (std::size_t seat = 0; seat < chairs.size(); ++seat) {
            chairs[seat].holder = Game::is_computer(match_, seat) ? online::Holder::computer : online::Holder::nobody;
        }
        return chairs;
    }

    std::optional<std::size_t> to_move(const online::Sheet& sheet) const override {
        return table::outcome_of<Game>(match_, sheet).to_move;
    }

    std::vector<std::size_t> winners(const online::Sheet& sheet) const override {
        return table::outcome_of<Game>(match_, sheet).winners;
    }

    std::string spell(const core::Json& move) const override {
        return Game::move_json(match_, Game::read_move(match_, move)).dump();
    }

    void play(const core::Json& move) override { match_.play(Game::read_move(match_, move)); }
    void rewind(std::size_t move_count) override { match_.rewind(move_count); }

    std::optional<core::Json> instant_turn(bool has_resigned) const override {
        if (const std::optional<typename Game::Move> move = has_resigned ? Game::resignation(match_) : std::nullopt) {
            return table::moves_json<Game>(match_, {*move});
        }
        if (Game::answers_at_once) {
            return table::moves_json<Game>(match_, Game::plan(match_, {}, std::atomic<bool>(false)));
        }
        return std::nullopt;
    }

    std::unique_ptr<Plan> think(core::Jobs& jobs, std::chrono::milliseconds time) const override {
        return std::make_unique<PlanOf<Game>>(match_, jobs, time);
    }

private:
    static core::Json with_defaults(const core::Json& setup) {
        core::Json whole = Game::setup_json({});
        whole.update(core::read_object(setup, core::quoted_key("setup")));
        return whole;
    }

    typename Game::Match match_;
};

} // namespace

std::unique_ptr<Referee> make_referee(std::string_view kind, const core::Json& setup) {
    if (kind == nim::Game::api_name) {
        return std::make_unique<RefereeOf<nim::Game>>(setup);
    }
    return std::make_unique<RefereeOf<swamp::Game>>(setup);
}

std::string kind_named(std::string_view name) {
    constexpr std::array kinds{nim::Game::api_name, swamp::Game::api_name};
    return std::string(kinds.at(core::choose_key(core::quoted_key("game"), name, kinds)));
}

} // namespace server
