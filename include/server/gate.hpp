#pragma once

#include "http/message.hpp"
#include "server/allowance.hpp"

namespace server {

/// The limits on guessing and on starting things, which games and classes share. A refusal throws `Refusal`.
class Gate {
public:
    /// What a request's code and token have turned out to open.
    enum class Key { no_such_code, code_alone, token };

    explicit Gate(const Limits& limits) : new_games_(limits.new_games), wrong_guesses_(limits.wrong_guesses) {}

    /// `thing` is "game" or "class".
    void admit(const http::Request& request, Key key, std::string_view thing, Time now);
    void spend_new_games(const std::string& address, Time now, std::size_t count = 1);
    void tidy(Time now);

private:
    Allowance new_games_;
    Allowance wrong_guesses_;
};

} // namespace server
