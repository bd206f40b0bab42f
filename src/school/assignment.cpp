#include "school/assignment.hpp"

#include "core/choice.hpp"
#include "core/error.hpp"
#include "core/letters.hpp"
#include "core/text.hpp"
#include "nim/setup_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace school {
namespace {

constexpr std::string_view link_key = "assignment";
constexpr std::array task_kinds{TaskKind::lab, TaskKind::level, TaskKind::board, TaskKind::puzzle};

Phrase as_typed(std::string_view text) {
    return verbatim(core::in_quotes(text));
}

/// "One Two Three" is "one-two-three".
std::string as_key(std::string_view words) {
    std::istringstream stream(core::lower_case(words));
    const std::vector<std::string> parts{std::istream_iterator<std::string>(stream), {}};
    return fmt::to_string(fmt::join(parts, "-"));
}

Task read_task(TaskKind kind, std::string_view value) {
    if (kind == TaskKind::level) {
        return {.kind = kind, .level = as_key(value)};
    }
    if (kind != TaskKind::lab) {
        return task_on(kind, nim::parse_setup_line(value));
    }
    const std::optional<nim::Skill> skill = nim::skill_named(as_key(value));
    if (!skill) {
        refuse_lab(value);
    }
    return {.kind = kind, .lab = *skill};
}

std::optional<TaskKind> kind_named(std::string_view word) {
    const auto kind = std::ranges::find(task_kinds, word, [](TaskKind each) { return key_of(each); });
    return kind == task_kinds.end() ? std::nullopt : std::optional(*kind);
}

void read_part(std::string_view part, Assignment& assignment) {
    const std::size_t gap = std::min(part.find_first_of(" :"), part.size());
    const std::string word = core::lower_case(part.substr(0, gap));
    const std::string_view value = part.substr(std::min(part.find_first_not_of(" :", gap), part.size()));
    const std::optional<TaskKind> kind = kind_named(word);
    if (word == "title") {
        assignment.title = tidy_title(value);
    } else if (word == "aids") {
        assignment.aids = core::choose(verbatim("aids"), std::string(value), all_aids);
    } else if (word == "theme" && (as_key(value) == "classroom" || as_key(value) == "own")) {
        assignment.has_classroom_theme = as_key(value) == "classroom";
    } else if (kind && !value.empty()) {
        assignment.tasks.push_back(read_task(*kind, value));
    } else {
        // Translators: the examples are typed so in every language.
        throw core::InputError(tr("{text} is not a part of an assignment, such as lab twins, level 3 or board 3-5-7")
                                   .with("text", as_typed(part)));
    }
}

std::string value_of(const Task& task) {
    if (task.kind == TaskKind::lab) {
        return std::string(nim::key_of(task.lab));
    }
    return task.kind == TaskKind::level ? task.level : nim::setup_line(task.setup);
}

void check_length(std::string_view text, std::size_t most) {
    if (text.size() > most) {
        throw core::InputError(trn("an assignment's line has at most {count} byte",
                                   "an assignment's line has at most {count} bytes", max_line_bytes));
    }
}

} // namespace

void refuse_lab(std::string_view name) {
    throw core::InputError(tr("there is no lab {name}").with("name", as_typed(name)));
}

std::string_view key_of(TaskKind kind) {
    constexpr std::array<std::string_view, 4> keys{"lab", "level", "board", "puzzle"};
    return keys.at(static_cast<std::size_t>(kind));
}

std::string_view key_of(Aids aids) {
    constexpr std::array<std::string_view, 3> keys{"all", "bags", "none"};
    return keys.at(static_cast<std::size_t>(aids));
}

Task task_on(TaskKind kind, nim::Setup setup) {
    const bool keeps_opponent = kind == TaskKind::board && setup.opponent != nim::Opponent::human;
    return {.kind = kind,
            .setup = {.piles = std::move(setup.piles),
                      .variant = std::move(setup.variant),
                      .opponent = keeps_opponent ? setup.opponent : nim::Opponent::nim,
                      .perfect = keeps_opponent && setup.perfect}};
}

std::string tidy_title(std::string_view title) {
    std::string line = core::one_line(core::plain_text(title));
    std::ranges::replace(line, ';', ',');
    line.erase(0, line.find_first_not_of(" :"));
    line = std::string(core::trimmed(line));
    if (core::letter_count(line) > max_title_letters) {
        throw core::InputError(
            trn("a title has at most {count} letter", "a title has at most {count} letters", max_title_letters));
    }
    return line;
}

std::string line_of(const Assignment& assignment) {
    std::vector<std::string> parts;
    if (!assignment.title.empty()) {
        parts.push_back("title " + assignment.title);
    }
    for (const Task& task : assignment.tasks) {
        parts.push_back(fmt::format("{} {}", key_of(task.kind), value_of(task)));
    }
    parts.push_back(fmt::format("aids {}", key_of(assignment.aids)));
    if (assignment.has_classroom_theme) {
        parts.emplace_back("theme classroom");
    }
    return fmt::to_string(fmt::join(parts, "; "));
}

std::string link_to(std::string_view site, const Assignment& assignment) {
    return fmt::format("{}/drnim/#{}={}", site, link_key, core::form_encoded(line_of(assignment)));
}

bool looks_like_assignment(std::string_view text) {
    const std::string lower =
        core::lower_case(core::without_wrapping(core::plain_text(text.substr(0, max_line_bytes))));
    const auto holds = [&lower](std::string_view part) { return lower.find(part) != std::string::npos; };
    // A server's name may hold any word.
    const bool starts_with_task = !holds("class=") && kind_named(lower.substr(0, lower.find_first_of(" :")));
    return holds(";") || holds(std::string(link_key) + '=') || starts_with_task;
}

Assignment parse_assignment(std::string_view text) {
    constexpr std::size_t bytes_in_a_link = 4;
    check_length(text, bytes_in_a_link * max_line_bytes);
    // A link has no semicolons, and a title may look like one.
    std::string line = text.find(';') == std::string_view::npos ? core::out_of_link(text, link_key) : std::string(text);
    check_length(line, max_line_bytes);
    std::ranges::replace(line, '\n', ';');
    const std::string plain = core::plain_text(line);
    Assignment assignment;
    for (const std::string_view part : core::split(core::without_wrapping(plain), ';')) {
        if (!core::trimmed(part).empty()) {
            read_part(core::trimmed(part), assignment);
        }
        if (assignment.tasks.size() > max_tasks) {
            throw core::InputError(
                trn("an assignment has at most {count} task", "an assignment has at most {count} tasks", max_tasks));
        }
    }
    if (assignment.tasks.empty()) {
        throw core::InputError(tr("an assignment needs a lab, a level, a board or a puzzle"));
    }
    // Trees are written out, so it may have grown.
    check_length(line_of(assignment), max_line_bytes);
    return assignment;
}

} // namespace school
