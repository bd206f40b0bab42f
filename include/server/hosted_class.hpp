#pragma once

#include "school/roll.hpp"
#include "server/secrets.hpp"

namespace server {

/// All that is stored of a live class. A change that is refused throws `Refusal`.
struct HostedClass {
    struct Member {
        school::Pupil pupil; ///< With no `game`, which is looked up.
        Lock lock;
        std::string game{}; ///< The code of the latest.
    };

    std::string code;
    std::string assignment;
    std::size_t tasks = 0;
    Lock teacher;
    std::vector<Member> members{};
    std::vector<std::string> games{}; ///< Every one that was made for it, which go when it does.
    /// Those known when it was last saved, since a game may be deleted before its rematch is.
    std::vector<std::string> rematches{};
    std::uint64_t joined = 0; ///< How many have, so that no id is used twice.
    std::uint64_t rounds = 0;

    /// Null for a token that is no pupil's.
    Member* member_with(std::string_view token);
    Member& member(std::uint64_t id);
    /// The same claim gets the same member again.
    Member& admit(const std::string& name, const std::string& picture, const std::string& claim);
    void rename(Member& member, const std::string& name) const;
};

std::string stored_text(const HostedClass& hosted);
HostedClass read_stored_class(const std::string& code, const std::string& text);

} // namespace server
