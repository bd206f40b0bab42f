#pragma once

#include "school/roll.hpp"
#include "school/satchel.hpp"

#include <map>

namespace school {

/// Work that has been gathered with no server, from the players of one computer and from their files.
class InTray {
public:
    /// Work that is here already, from another export, counts once and keeps its best marks. False if there is none.
    bool add(const std::string& name, const std::string& picture, const Satchel& satchel);

    /// Of the assignments, that with the most pupils first.
    std::vector<std::string> lines() const;
    /// By name, each with a mark for each of so many tasks.
    std::vector<Pupil> pupils_at(const std::string& line, std::size_t tasks) const;

private:
    std::map<std::string, std::map<std::string, Pupil>> by_line_; ///< And then by the work's id.
    std::uint64_t count_ = 0;
};

} // namespace school
