#include "ui/speech/narrator.hpp"

#include "core/text.hpp"
#include "ui/speech/spoken_words.hpp"

#include <algorithm>
#include <utility>

namespace ui {
namespace {

constexpr std::size_t most_heard = 2000;

std::vector<std::string_view> sentences_of(std::string_view text) {
    std::vector<std::string_view> sentences;
    for (std::size_t end = 1; end <= text.size(); ++end) {
        const bool is_stop = std::string_view(".!?").find(text[end - 1]) != std::string_view::npos;
        if (end == text.size() || text[end] == '\n' || (is_stop && text[end] == ' ')) {
            sentences.push_back(text.substr(0, end));
            text.remove_prefix(std::min(end + 1, text.size()));
            end = 0;
        }
    }
    return sentences;
}

/// A clock or a count is not worth telling each time that it changes.
bool is_figure(std::string_view text) {
    return text.find_first_not_of("0123456789 :.,+-/%") == std::string_view::npos;
}

void append(std::vector<Announcement>& lines, std::vector<Announcement> more) {
    std::ranges::move(more, std::back_inserter(lines));
}

} // namespace

std::vector<Announcement> Narrator::follow(const Description& screen, std::vector<Announcement> news, Listener listener,
                                           bool is_prompted, const core::Catalogue& catalogue) {
    std::erase_if(news,
                  [listener](const Announcement& line) { return listener == Listener::child && !line.is_written; });
    if (is_prompted) {
        heard_.clear();
    }
    heard_.erase(0, heard_.size() - std::min(heard_.size(), most_heard));
    for (const Announcement& line : news) {
        heard_ += core::lower_case(line.text) + "\n";
    }
    const bool is_quiet =
        std::ranges::all_of(news, [](const Announcement& line) { return line.topic == Topic::chatter; });
    const bool tells_pictures =
        listener == Listener::unsighted && (arrival_ == Arrival::fresh || (is_prompted && is_quiet));
    std::vector<Announcement> written = writing(screen, tells_pictures, is_prompted);
    for (const Announcement& line : written) {
        heard_ += core::lower_case(line.text) + "\n";
    }

    // A new screen says what it is before what has happened on it, and a moved focus comes before what it brings up.
    std::vector<Announcement> lines;
    if (arrival_ == Arrival::fresh) {
        append(written, std::move(news));
        append(lines, std::move(written));
        append(lines, controls(screen, listener, is_prompted, catalogue));
        std::ranges::stable_partition(lines, &Announcement::is_written);
    } else if (is_quiet) {
        append(lines, controls(screen, listener, is_prompted, catalogue));
        append(lines, std::move(written));
        append(lines, std::move(news));
    } else {
        append(lines, std::move(news));
        append(lines, std::move(written));
        append(lines, controls(screen, listener, is_prompted, catalogue));
    }
    std::ranges::stable_partition(lines, [](const Announcement& line) { return line.topic != Topic::chatter; });
    screen_ = screen;
    arrival_ = Arrival::none;
    return lines;
}

std::vector<Announcement> Narrator::writing(const Description& screen, bool tells_pictures, bool is_prompted) const {
    std::vector<Announcement> lines;
    for (const Paragraph& paragraph : screen.paragraphs) {
        const bool is_picture = paragraph.kind == Writing::picture;
        const bool was_there = std::ranges::count(screen_.paragraphs, paragraph.text, &Paragraph::text) > 0;
        bool is_news = !was_there && (is_prompted || !is_figure(paragraph.text));
        if (arrival_ == Arrival::fresh) {
            // A rule that stays in its corner from screen to screen is heard once.
            is_news = !was_there || is_picture || is_figure(paragraph.text);
        } else if (arrival_ == Arrival::back) {
            // With no focus to tell, nothing else would say where the player is.
            is_news = is_picture && !screen.is_menu;
        }
        if (is_news && (is_picture ? tells_pictures : paragraph.kind == Writing::plain)) {
            if (std::string text = unheard(paragraph.text); !text.empty()) {
                lines.push_back({.text = std::move(text)});
            }
        }
    }
    return lines;
}

std::vector<Announcement> Narrator::controls(const Description& screen, Listener listener, bool is_prompted,
                                             const core::Catalogue& catalogue) const {
    std::vector<Announcement> lines;
    const Description::Part* focused_before = screen_.focused();
    for (const Description::Part& part : screen.controls) {
        const Description::Part* before = arrival_ == Arrival::none ? screen_.part(part.id) : nullptr;
        const bool has_focus = part.focused && screen.is_menu && !part.state.passing;
        const bool gains_focus = has_focus && (before == nullptr || before != focused_before || !screen_.is_menu);
        if (listener == Listener::child) {
            if (part.role != Role::place &&
                (gains_focus || (has_focus && is_prompted && before->value != part.value))) {
                lines.push_back({Topic::focus, catalogue.word(label_words(part))});
            }
        } else if (gains_focus) {
            lines.push_back({Topic::focus, catalogue.word(control_words(part))});
        } else if (before != nullptr && (has_focus || (is_prompted && part.role == Role::toggle))) {
            // A screen reader is not told of what is typed, nor of a switch that a key has thrown.
            const Topic topic = has_focus && part.role != Role::text_field ? Topic::focus : Topic::notice;
            if (const Phrase change = change_words(*before, part); !change.empty()) {
                lines.push_back({topic, catalogue.word(change)});
            }
        }
    }
    return lines;
}

std::string Narrator::unheard(const std::string& text) const {
    std::vector<std::string_view> sentences = sentences_of(text);
    const auto is_heard = [this](std::string_view sentence) {
        return !is_figure(sentence) && heard_.find(core::lower_case(sentence)) != std::string::npos;
    };
    // Only whole ends go, since a stop may be that of "Dr." and no sentence's.
    while (!sentences.empty() && is_heard(sentences.back())) {
        sentences.pop_back();
    }
    const auto first = std::ranges::find_if(sentences, [&](std::string_view sentence) {
        return !is_heard(sentence) || sentence.find(' ') == std::string_view::npos;
    });
    const std::string rest = first == sentences.end() ? "" : std::string(first->begin(), sentences.back().end());
    return rest != text && is_figure(rest) ? "" : rest;
}

} // namespace ui
