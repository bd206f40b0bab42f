#include "school/in_tray.hpp"

#include "school/assignment.hpp"

#include <algorithm>

namespace school {

bool InTray::add(const std::string& name, const std::string& picture, const Satchel& satchel) {
    for (const Work& work : satchel.works) {
        const Pupil newcomer{.id = ++count_, .picture = picture, .marks = Marks(max_tasks)};
        Pupil& pupil = by_line_[work.line].try_emplace(work.id, newcomer).first->second;
        pupil.name = work.enrolment && !work.enrolment->name.empty() ? work.enrolment->name : name;
        pupil.marks = merged(pupil.marks, work.marks);
    }
    return !satchel.works.empty();
}

std::vector<std::string> InTray::lines() const {
    std::vector<std::string> lines;
    for (const auto& [line, pupils] : by_line_) {
        lines.push_back(line);
    }
    std::ranges::stable_sort(lines, std::greater(),
                             [this](const std::string& line) { return by_line_.at(line).size(); });
    return lines;
}

std::vector<Pupil> InTray::pupils_at(const std::string& line, std::size_t tasks) const {
    std::vector<Pupil> pupils;
    for (const auto& [id, pupil] : by_line_.at(line)) {
        pupils.emplace_back(pupil).marks.resize(tasks);
    }
    sort_by_name(pupils);
    return pupils;
}

} // namespace school
