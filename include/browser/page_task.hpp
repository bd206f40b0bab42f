#pragma once

#include "browser/page.hpp"

namespace browser {

/// Something that the page's scripts do in the background, and give up when this ends.
class PageTask {
public:
    /// The names of its services, which must outlive it.
    struct Services {
        std::string_view start;
        std::string_view answer;
        std::string_view end;
    };

    PageTask(Page page, Services services, const core::Json& order);
    ~PageTask();
    PageTask(const PageTask&) = delete;
    PageTask& operator=(const PageTask&) = delete;

    /// Null until it has come.
    core::Json answer() const;

private:
    Page page_;
    Services services_;
    int number_;
};

} // namespace browser
