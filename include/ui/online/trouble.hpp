#pragma once

#include "ui/column.hpp"

namespace ui {

/// The sentence under a form that talks to a server.
class Trouble {
public:
    void tell(Context& context, Phrase what);
    void clear() { what_ = {}; }
    bool exists() const { return !what_.empty(); }
    /// That the server is being asked, or the trouble, or else `advice`.
    void write(Column& column, bool is_asking, const Phrase& advice) const;

private:
    Phrase what_;
};

} // namespace ui
