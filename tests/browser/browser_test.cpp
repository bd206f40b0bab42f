#include "browser/link.hpp"
#include "browser/page_storage.hpp"
#include "core/error.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace {

using Texts = std::vector<std::string>;

/// As a browser counts it, keys and all.
struct LocalStorage {
    core::Json serve(std::string_view service, const core::Json& arguments) {
        const std::string path = arguments.at(0);
        if (service == "read") {
            return entries.contains(path) ? core::Json(entries[path]) : core::Json();
        }
        if (service == "erase") {
            return entries.erase(path);
        }
        std::map<std::string, std::string> after = entries;
        if (service == "write") {
            after[path] = arguments.at(1);
        }
        std::size_t used = 0;
        Texts paths;
        for (const auto& [key, text] : after) {
            used += key.size() + text.size();
            if (key.starts_with(path)) {
                paths.push_back(key);
            }
        }
        if (service == "paths") {
            return paths;
        }
        entries = used <= room ? after : entries;
        return used <= room;
    }

    std::map<std::string, std::string> entries;
    std::size_t room = 1000;
    browser::PageStorage storage{
        [this](std::string_view service, const core::Json& arguments) { return serve(service, arguments); }};
};

} // namespace

TEST_CASE("A link's keys are flags, in any case, and trackers are none") {
    CHECK(browser::arguments_of({{"Piles", "3,4 5"}, {"second", ""}, {"utm_source", "x"}, {"fbclid", "y"}, {"", ""}}) ==
          Texts{"--piles=3,4 5", "--second"});
    CHECK(browser::arguments_of({{"--seed", "7"}, {"solve", ""}}) == Texts{"--seed=7", "--solve"});
    CHECK(browser::about_link("drnim: unknown flag \"--pile\"; see drnim --help\n") == "unknown flag \"pile\"");
    CHECK(browser::about_link("drnim: unknown --opponent \"nur--se\"\n") == "unknown opponent \"nur--se\"");
    CHECK(browser::about_link("").empty());
}

TEST_CASE_METHOD(LocalStorage, "A folder in local storage is its files, and not those of a longer name") {
    for (const char* path : {"p/1/a", "p/1/games/b", "p/1.importing/a", "p/12/a"}) {
        storage.write(path, path);
    }
    CHECK(storage.list("p") == Texts{"1", "1.importing", "12"});
    CHECK(storage.list("p/1") == Texts{"a", "games"});
    storage.rename("p/1", "p/2");
    CHECK(storage.read("p/2/games/b") == "p/1/games/b");
    CHECK_FALSE(storage.read("p/1/a"));
    storage.remove("p/1");
    storage.remove("p/2");
    CHECK(storage.list("p") == Texts{"1.importing", "12"});
}

TEST_CASE_METHOD(LocalStorage, "A full local storage refuses, and loses nothing") {
    storage.write("a.json", "whole");
    room = 11;
    CHECK_THROWS_AS(storage.write("a.json", "longer"), core::FileError);
    CHECK_THROWS_AS(storage.rename("a.json", "a.damaged-1.json"), core::FileError);
    CHECK(storage.read("a.json") == "whole");
    storage.rename("a.json", "b.json");
    CHECK(storage.list("") == Texts{"b.json"});
}
