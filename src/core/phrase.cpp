#include "core/phrase.hpp"

#include "core/catalogue.hpp"

namespace core {

Phrase Phrase::with(Literal name, Phrase value) && {
    names_.push_back(name.text);
    values_.push_back(std::move(value));
    return std::move(*this);
}

std::string Phrase::english() const {
    return Catalogue().word(*this);
}

// Clang 16 crashes on a defaulted one.
bool Phrase::operator==(const Phrase& other) const {
    return kind_ == other.kind_ && source_ == other.source_ && context_ == other.context_ && plural_ == other.plural_ &&
           count_ == other.count_ && names_ == other.names_ && values_ == other.values_;
}

Phrase tr(Literal message) {
    return authored(message.text);
}

Phrase tr(Literal context, Literal message) {
    Phrase phrase = authored(message.text);
    phrase.context_ = context.text;
    return phrase;
}

Phrase counted(Literal context, Literal one, Literal many, std::uint64_t count) {
    Phrase phrase = tr(context, one);
    phrase.plural_ = many.text;
    phrase.count_ = count;
    return std::move(phrase).with("count", count);
}

Phrase authored(std::string_view text) {
    Phrase phrase = verbatim(text);
    phrase.kind_ = text.empty() ? Phrase::Kind::verbatim : Phrase::Kind::message;
    return phrase;
}

Phrase verbatim(std::string_view text) {
    Phrase phrase;
    phrase.source_ = text;
    return phrase;
}

Phrase joined(std::vector<Phrase> sentences, std::string_view separator) {
    std::erase(sentences, Phrase());
    if (sentences.empty()) {
        return {};
    }
    Phrase phrase = verbatim(separator);
    phrase.kind_ = Phrase::Kind::sequence;
    phrase.values_ = std::move(sentences);
    return phrase;
}

Phrase headed(Phrase head, Phrase text) {
    return tr("{head}: {text}").with("head", std::move(head)).with("text", std::move(text));
}

Phrase listed(std::vector<Phrase> items) {
    if (items.size() < 2) {
        return joined(std::move(items));
    }
    Phrase last = std::move(items.back());
    items.pop_back();
    Phrase phrase;
    phrase.kind_ = Phrase::Kind::pair;
    phrase.values_ = {joined(std::move(items), ", "), std::move(last)};
    return phrase;
}

Phrase one_of(std::vector<Phrase> items) {
    if (items.size() < 2) {
        return joined(std::move(items));
    }
    Phrase last = std::move(items.back());
    items.pop_back();
    return tr("the end of a list", "{items} or {last}")
        .with("items", joined(std::move(items), ", "))
        .with("last", std::move(last));
}

} // namespace core
