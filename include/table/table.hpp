#pragma once

#include "table/distant_table.hpp"
#include "table/library.hpp"
#include "table/record.hpp"
#include "table/thought.hpp"

namespace table {

/// The help that a game allows.
struct Aids {
    bool hints = true;
    bool overlay = true; ///< The X-ray, or the threats.
    bool undo = true;

    bool operator==(const Aids&) const = default;
};

/// What a table does, whichever game is on it: as much as the shell and the shared screens need.
class AnyTable : public DistantTable {
public:
    /// Leaves the game, and from now on keeps games in this player's folder.
    virtual void use_folder(const std::string& folder) = 0;
    virtual Library& library() = 0;

    /// Puts a saved game on the table, as it is on disk now. False if it is gone.
    virtual bool open(const std::string& id) = 0;
    /// Opens the unfinished game that a person moved in last, or else the newest. False if there is none.
    virtual bool resume() = 0;
    virtual bool can_resume() = 0;
    /// Clears the table. The game was saved at its last change.
    virtual void leave() = 0;
    /// Adds the game in a line of text to the library, and returns its id. Throws core::InputError.
    virtual std::string add_line(std::string_view line) = 0;
    virtual bool has_game() const = 0;
    /// The id of the game on the table; empty if there is none, or it is over.
    virtual std::string id_in_play() const = 0;

    /// Lets a computer begin its turn, or plays the one that it has planned.
    virtual void advance() = 0;

    /// Of the game on the table.
    virtual bool can_undo() const = 0;
};

/// Owns the game in progress. Every change is legal, and is saved before it is shown.
/// Its members are defined in table/table_impl.hpp and distant_impl.hpp, for one source file of each game to include.
template <Playable Game>
class Table final : public AnyTable {
public:
    using Match = typename Game::Match;
    using Move = typename Game::Move;
    using Origin = typename Game::Origin;

    /// What a program decides for itself.
    struct HouseRules {
        std::function<Aids(const Origin&)> aids;
        /// Told of each ending before it is saved. `recorded` says whether the game has ended before.
        std::function<void(const Record<Game>&)> on_finish;
        /// Of a distant game, whenever news of it comes.
        std::function<Origin(const online::Sheet&)> origin_of;
    };

    /// `store`, `jobs` and `network` must outlive the table. With no network, distant games stand still.
    Table(core::Store& store, core::Jobs& jobs, const std::string& folder, HouseRules rules = {},
          core::Network* network = nullptr);

    void use_folder(const std::string& folder) override;
    Library& library() override { return library_; }
    /// A saved game, without putting it on the table.
    std::optional<Record<Game>> peek(const std::string& id);

    /// Saves a new game beside the others, and puts it on the table. One that was distant goes on at this screen.
    void start(Record<Game> record);
    void start(typename Game::Setup setup, Origin origin = {}) {
        start({{Match(std::move(setup)), {}}, std::move(origin)});
    }
    bool open(const std::string& id) override;
    bool resume() override;
    bool can_resume() override;
    void leave() override;

    std::string add_line(std::string_view line) override;
    static std::string line_of(const Match& match);
    /// Throws core::InputError if the line holds no game.
    static void check_line(std::string_view line);
    bool has_game() const final { return record_.has_value(); }
    std::string id_in_play() const override;

    /// The members from here on are for a game on the table. Its match keeps its address until the table is left.
    const Record<Game>& record() const { return record_.value(); }
    const Match& match() const { return record().match; }
    const std::string& id() const { return id_; }
    /// None once the game is over.
    std::optional<Seat> to_move() const;
    Aids aids() const;

    /// A person's moves, all or none. Throws core::InputError if one is illegal, or is not a person's to make.
    void submit(const std::vector<Move>& moves);
    void submit(const Move& move) { submit(std::vector<Move>{move}); }
    /// Whether a hint may be given. If so, the game counts as helped.
    bool take_hint();

    bool can_undo() const override;
    bool can_redo() const;
    /// Takes back a person's last move with the computers' moves since, or else a restart. False if it cannot.
    bool undo();
    bool redo();
    /// Undoes until only so many moves are left.
    bool rewind(std::size_t move_count);
    /// Begins again, in the same game, so that it can be undone.
    void restart(typename Game::Setup setup);

    void advance() override;
    bool is_thinking() const { return thought_.is_busy(); }
    /// So many moves have been shown. A computer thinks while the move before its turn is, but no earlier.
    void shown(std::size_t move_count) { shown_ = move_count; }

    std::string_view api_name() const override { return Game::api_name; }
    void enter(const online::Ticket& ticket, const core::Json& game) override;
    std::string saved_seat(const online::Ticket& ticket) override;
    void check_saved_games() override;
    std::optional<News> correspond(online::Seconds now) override;
    bool is_listening() const override { return !lines_.empty(); }
    const online::Membership* membership() const override {
        return has_game() && record().online ? &*record().online : nullptr;
    }
    online::Link* link() override;
    Standing standing() const override;
    void ask_to_take_back(std::optional<std::size_t> to) override;

    typename Game::Effort effort{};

private:
    enum class By { person, computer };

    /// A distant game that is being kept up to date.
    struct Line {
        online::Link link;
        std::optional<Record<Game>> aside{}; ///< The game, unless it is on the table.
        bool has_kept_copy = false;
    };

    std::string add_match(Match match);
    std::optional<std::string> latest_unfinished();
    void seat(Record<Game> record, std::string id);
    void play_for_computer(const std::vector<Move>& turn);
    /// Makes the moves of a computer that answers at once. False if none was due.
    bool answer();
    void changed(By whom);
    void save(bool to_front);

    void connect(const std::string& id, const Record<Game>& game);
    /// The game is leaving the table, and its line goes on until all is sent.
    void put_aside();
    online::Link::Keeper keeper_for(const std::string& id, Line& line, std::optional<News>& news);
    /// None if it tells nothing new.
    std::optional<News> take_report(Record<Game>& game, const core::Json& json, bool is_latest, Line& line);
    /// False if the player has deleted it.
    bool store_distant(const std::string& id, Record<Game>& game);

    core::Store* store_;
    core::Jobs* jobs_;
    core::Network* network_;
    HouseRules rules_;
    Library library_;
    std::optional<Record<Game>> record_;
    std::string id_;
    std::optional<std::size_t> shown_; ///< None if nobody is watching.
    Thought<Game> thought_;
    std::map<std::string, Line> lines_; ///< By id.
};

} // namespace table
