#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace core {

/// Text that is written out in the source, where xgettext finds it.
struct Literal {
    consteval Literal(const char* letters) : text(letters) {}

    std::string_view text;
};

/// Something to say, in no language yet: a catalogue words it when it is shown. Screens take nothing else.
class Phrase {
public:
    Phrase() = default;

    /// Fills the placeholder {name}.
    [[nodiscard]] Phrase with(Literal name, Phrase value) &&;
    template <std::integral Number>
    [[nodiscard]] Phrase with(Literal name, Number value) &&;

    bool empty() const { return source_.empty() && values_.empty(); }
    /// For command output and the window's title, which no language changes.
    std::string english() const;

    bool operator==(const Phrase& other) const;

private:
    enum class Kind { verbatim, message, sequence, pair };

    friend class Catalogue;
    friend Phrase verbatim(std::string_view text);
    friend Phrase authored(std::string_view text);
    friend Phrase tr(Literal context, Literal message);
    friend Phrase counted(Literal context, Literal one, Literal many, std::uint64_t count);
    friend Phrase listed(std::vector<Phrase> items);
    friend Phrase joined(std::vector<Phrase> sentences, std::string_view separator);

    Kind kind_ = Kind::verbatim;
    std::string source_; ///< The English, or a sequence's separator.
    std::string_view context_;
    std::string_view plural_;
    std::uint64_t count_ = 0;
    std::vector<std::string_view> names_;
    std::vector<Phrase> values_;
};

/// A message of the catalogue: a whole sentence or label, with named placeholders such as {organ}.
Phrase tr(Literal message);
/// The same, where one English wording has two meanings, or a translator must be told where it goes.
Phrase tr(Literal context, Literal message);
/// What `trn` makes, for a count of any type.
Phrase counted(Literal context, Literal one, Literal many, std::uint64_t count);
/// A message that a text file in assets/ holds.
Phrase authored(std::string_view text);
/// What is the same in every language: a player's own text, a path, the name of an area.
Phrase verbatim(std::string_view text);
/// Whole sentences one after another, leaving out the empty ones.
Phrase joined(std::vector<Phrase> sentences, std::string_view separator = " ");
/// "a: b", with the language's own spacing.
Phrase headed(Phrase head, Phrase text);
/// "a, b and c".
Phrase listed(std::vector<Phrase> items);
/// "a, b or c".
Phrase one_of(std::vector<Phrase> items);

/// A message whose wording depends on a number, which also fills {count}.
template <std::integral Number>
Phrase trn(Literal one, Literal many, Number count) {
    return counted("", one, many, static_cast<std::uint64_t>(count));
}

template <std::integral Number>
Phrase trn(Literal context, Literal one, Literal many, Number count) {
    return counted(context, one, many, static_cast<std::uint64_t>(count));
}

/// A number by itself.
template <std::integral Number>
Phrase numeral(Number value) {
    return verbatim(std::to_string(value));
}

template <std::integral Number>
Phrase Phrase::with(Literal name, Number value) && {
    return std::move(*this).with(name, numeral(value));
}

} // namespace core

// Nearly every file that speaks to a player needs these.
using core::numeral;
using core::Phrase;
using core::tr;
using core::trn;
using core::verbatim;
