#pragma once

#include "core/phrase.hpp"

#include <stdexcept>
#include <string>
#include <utility>

namespace core {

/// Something that a person typed, pasted or saved is wrong. The message is one line that names the cause.
/// A cause that only a terminal shows is `verbatim` English, which spares translators.
class InputError : public std::runtime_error {
public:
    explicit InputError(Phrase cause) : std::runtime_error(cause.english()), cause_(std::move(cause)) {}

    /// What a screen shows. `what` is the same in English, for a terminal.
    const Phrase& cause() const { return cause_; }

private:
    Phrase cause_;
};

/// A file cannot be read or written. The message is one line that names the file and the cause.
class FileError : public std::runtime_error {
public:
    explicit FileError(const Phrase& cause) : FileError(cause.english(), cause) {}
    FileError(const std::string& message, Phrase cause) : std::runtime_error(message), cause_(std::move(cause)) {}

    /// What a screen shows: the cause without the path.
    const Phrase& cause() const { return cause_; }

private:
    Phrase cause_;
};

} // namespace core
