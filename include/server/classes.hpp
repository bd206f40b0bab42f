#pragma once

#include "school/assignment.hpp"
#include "server/games.hpp"
#include "server/hosted_class.hpp"

namespace server {

/// The live classes: their storing, and the games that are made for them. A refusal throws `Refusal`.
class Classes {
public:
    /// `archive` and `games` must outlive this.
    Classes(Archive& archive, Games& games, const Limits& limits)
        : archive_(&archive), games_(&games), limits_(limits) {}

    std::optional<HostedClass> find(const std::string& code) { return archive_->load_class(code); }
    /// It is yet to be saved.
    HostedClass open(const school::Assignment& assignment, const Lock& teacher);
    void save(HostedClass hosted, Time now);

    /// A game for each two, in which their own tokens hold. They are yet to be added.
    std::vector<HostedGame> pair(HostedClass& hosted, const std::vector<school::Pair>& pairs, const nim::Setup& setup,
                                 bool has_aids);
    /// In the games of the class too.
    void rename(HostedClass& hosted, HostedClass::Member& member, const std::string& name, Time now);
    /// With the games that the pupil had a seat in. Nothing happens if they are gone already.
    void remove(HostedClass& hosted, std::uint64_t pupil);
    void erase(const HostedClass& hosted);
    /// Deletes a class whose time is up. True if there may be more.
    bool tidy(Time now);

    /// With how their game stands.
    school::Pupil show(const HostedClass::Member& member);

private:
    /// Those that are still there, rematches included.
    std::vector<HostedGame> games_of(const HostedClass& hosted);

    Archive* archive_;
    Games* games_;
    Limits limits_;
};

} // namespace server
