#include "core/error.hpp"
#include "core/files.hpp"
#include "core/store.hpp"
#include "core/system.hpp"

#include "support/catch.hpp"
#include "support/temp_folder.hpp"

#include <nlohmann/json.hpp>

#include <iostream>
#include <thread>

#ifndef _WIN32
#include "core/disk_storage.hpp"
#include "core/fields.hpp"
#include "support/child_process.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#endif

namespace fs = std::filesystem;
using namespace std::string_literals;
using Names = std::set<std::string>;
using Notices = std::vector<std::string>;

namespace {

const core::Document score{.path = "score", .version = 2};

/// A store in a folder of the system's.
struct DiskStore : core::DiskStorage, core::Store {
    explicit DiskStore(const fs::path& folder) : DiskStorage(folder), Store(static_cast<DiskStorage&>(*this)) {}
};

std::uint64_t count_in(const core::Json& json) {
    return core::read_count(core::field(json, "count", verbatim("the file")), verbatim("the count"));
}

bool add_one(core::Store& store, const core::Document& format = score) {
    return store.update(format, count_in, [](core::Json& json) { json["count"] = json.value("count", 0) + 1; });
}

/// 0 if nothing could be loaded.
std::uint64_t load_count(core::Store& store) {
    std::uint64_t count = 0;
    const bool loaded = store.load(score, [&count](const core::Json& json) { count = count_in(json); });
    CHECK(loaded == (count > 0));
    return count;
}

Notices notices_of(core::Store& store) {
    Notices notices;
    for (const Phrase& notice : store.take_notices()) {
        notices.push_back(notice.english());
    }
    return notices;
}

Names files_in(const fs::path& folder) {
    Names names;
    for (const auto& entry : fs::directory_iterator(folder)) {
        names.insert(core::utf8_of(entry.path().filename()));
    }
    names.erase(".lock");
    return names;
}

} // namespace

TEST_CASE("a file comes back byte for byte, up to its limit") {
    const TempFolder folder;
    const fs::path path = folder.path() / core::path_from_utf8("Ærø 日本.txt");
    const std::string bytes = "a\r\n\0\x1A"s + std::string(50'000, 'b');
    core::write_file(path, "old");
    core::write_file(path, bytes);
    CHECK(files_in(folder.path()) == Names{"Ærø 日本.txt"});
    CHECK(core::read_file(path, bytes.size()) == bytes);
    CHECK_THROWS_WITH(core::read_file(path, 10), "cannot read " + core::utf8_of(path) + ": it is larger than 10 bytes");
    CHECK_THROWS_AS(core::read_file(folder.path()), core::FileError);
    CHECK_THROWS_AS(core::read_file(folder.path() / "none"), core::FileError);
    CHECK_THROWS_AS(core::write_file(folder.path() / "none" / "file", ""), core::FileError);
    CHECK_THROWS_AS(core::read_json(path), core::FileError);
}

TEST_CASE("JSON is read as editors save it") {
    const std::string bytes =
        GENERATE("\uFEFF[\r\n1]\r\n"s, "\xFF\xFE[\0\x31\0]\0"s, "\xFE\xFF\0[\0\x31\0]"s, "[\n\n\u00A0\u00A01]"s);
    CHECK(core::parse_json(bytes) == core::Json::array({1}));
}

TEST_CASE("JSON that is wrong, too deep or too large is refused") {
    const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    CHECK_NOTHROW(core::parse_json(nested(core::max_json_depth)));
    CHECK_THROWS_WITH(core::parse_json(nested(core::max_json_depth + 1)), "it is nested more than 32 deep");
    CHECK_THROWS_WITH(core::parse_json("{\r\n\"a\": 1,\r\n}"), "line 3 is not valid JSON");
    for (const std::string& bytes : {nested(100'000), ""s, "1e999"s, "\u00A01e999"s, "{}\0x"s, "\"\xFF\""s,
                                     "1" + std::string(core::max_file_bytes, ' ')}) {
        CHECK_THROWS_AS(core::parse_json(bytes), core::InputError);
    }
}

TEST_CASE("a whole number is never wrapped or rounded") {
    CHECK(core::read_count(core::parse_json("18446744073709551615"), verbatim("it")) == UINT64_MAX);
    CHECK(core::read_count(core::parse_json("3.0"), verbatim("it"), 3) == 3);
    CHECK_THROWS_AS(core::read_count(4, verbatim("it"), 3), core::InputError);
    for (const char* text : {"-1", "1.5", "18446744073709551616", "true", "\"3\"", "null"}) {
        CHECK_THROWS_AS(core::read_count(core::parse_json(text), verbatim("it")), core::InputError);
    }
}

TEST_CASE("the store makes its folder at the first write") {
    const TempFolder home;
    const fs::path folder = home.path() / "share" / "drnim";
    DiskStore store(folder);
    CHECK(load_count(store) == 0);
    CHECK(files_in(home.path()).empty());
    CHECK(add_one(store));
    CHECK(add_one(store));
    CHECK(core::read_json(folder / "score.json") == core::Json{{"count", 2}, {"version", 2}});
    CHECK(notices_of(store).empty());
}

TEST_CASE("a file opens with an older version or none, and with keys in any letter case") {
    const TempFolder folder;
    core::write_file(folder.path() / "score.json",
                     GENERATE(R"({"version": 1, "count": 5})", R"({"count": 5})", R"({"Version": 1, "COUNT ": 5})",
                              R"({"Count": 4, "count": 5})"));
    DiskStore store(folder.path());
    CHECK(load_count(store) == 5);
}

TEST_CASE("a damaged file is kept under a new name") {
    const std::string not_json = "line 1 is not valid JSON";
    const auto [bytes, fault] = GENERATE_COPY(table<std::string, std::string>({
        {"", not_json},
        {R"({"version": 2, "cou)", not_json},
        {"[]", "the file must be an object, not a list"},
        {R"({"version": "2", "count": 1})", R"("version" must be a whole number, not "2")"},
        {R"({"version": 0, "count": 1})", "there is no version 0"},
        {R"({"version": 2})", "the file has no \"count\""},
        {R"({"version": 2, "count": -1})", "the count must be a whole number, not -1"},
        {std::string(core::max_file_bytes + 1, ' '), "it is too large"},
    }));
    const bool loads_first = GENERATE(true, false);
    const TempFolder folder;
    core::write_file(folder.path() / "score.json", bytes);
    core::write_file(folder.path() / "score.damaged-1.json", "earlier");
    DiskStore store(folder.path());
    if (loads_first) {
        CHECK(load_count(store) == 0);
    }
    CHECK(add_one(store));
    CHECK(load_count(store) == 1);
    CHECK(notices_of(store) == Notices{"score.json is damaged: " + fault + ". It is kept as score.damaged-2.json."});
    CHECK(core::read_file(folder.path() / "score.damaged-1.json") == "earlier");
    CHECK((core::read_file(folder.path() / "score.damaged-2.json", bytes.size()) == bytes));
}

TEST_CASE("a newer version's file stays, and this version keeps its own") {
    const TempFolder folder;
    const std::string newer = R"({"version": 3, "counts": [9]})";
    core::write_file(folder.path() / "score.json", newer);
    DiskStore store(folder.path());
    CHECK(load_count(store) == 0);
    CHECK(add_one(store));
    CHECK(add_one(store));
    CHECK(notices_of(store) ==
          Notices{"score.json is from a newer version and is kept. This version uses score.v2.json."});
    CHECK(notices_of(store).empty());
    CHECK(core::read_file(folder.path() / "score.json") == newer);
    DiskStore later(folder.path());
    CHECK(load_count(later) == 2);
}

TEST_CASE("a file is not parsed while it holds what a memo does") {
    const TempFolder folder;
    DiskStore store(folder.path());
    DiskStore other(folder.path());
    core::Store::Memo memo;
    std::vector<std::uint64_t> counts_read;
    const auto load = [&] {
        return store.load(
            score, [&](const core::Json& json) { counts_read.push_back(count_in(json)); }, &memo);
    };
    REQUIRE(store.update(
        score, count_in, [](core::Json& json) { json["count"] = 1; }, &memo));
    CHECK(load());
    CHECK(store.parse_count() == 0);
    add_one(other);
    CHECK(load());
    CHECK(load());
    CHECK(counts_read == std::vector<std::uint64_t>{2});
    CHECK(store.parse_count() == 1);

    const std::string bytes = core::read_file(folder.path() / "score.json");
    fs::remove(folder.path() / "score.json");
    CHECK_FALSE(load());
    core::write_file(folder.path() / "score.json", bytes);
    CHECK(load());
    CHECK(counts_read == std::vector<std::uint64_t>{2, 2});
}

TEST_CASE("a folder that cannot be made is told once") {
    const TempFolder home;
    core::write_file(home.path() / "file", "");
    const bool has_path = GENERATE(true, false);
    DiskStore store(has_path ? home.path() / "file" / "drnim" : fs::path());
    CHECK(load_count(store) == 0);
    CHECK(notices_of(store).empty());
    CHECK_FALSE(add_one(store));
    const Notices notices = notices_of(store);
    REQUIRE(notices.size() == 1);
    CHECK(notices[0].starts_with("score.json cannot be saved: "));
    CHECK(notices[0].ends_with(has_path ? "file is a file, where a folder is needed. You can play on."
                                        : "there is no folder for it. You can play on."));
    CHECK_FALSE(add_one(store, {.path = "other"}));
    CHECK(notices_of(store).empty());
}

TEST_CASE("the store writes nothing that it could not open again") {
    const TempFolder folder;
    DiskStore store(folder.path());
    add_one(store);
    CHECK_FALSE(store.update(score, count_in, [](auto& json) { json["x"] = std::string(core::max_file_bytes, 'x'); }));
    CHECK(load_count(store) == 1);
}

TEST_CASE("a lock that is never let go stops saving, but not play") {
    const TempFolder folder;
    DiskStore store(folder.path());
    add_one(store);
    {
        const core::system::File lock(folder.path() / ".lock", core::system::File::Use::lock);
        REQUIRE(lock.try_lock());
        CHECK_FALSE(add_one(store));
        CHECK_FALSE(add_one(store));
        CHECK(load_count(store) == 1);
        CHECK(notices_of(store) == Notices{"Another copy of the game is keeping score.json from being saved."});
    }
    CHECK(add_one(store));
}

#ifndef _WIN32

TEST_CASE("a kill at any instant loses at most the write in flight") {
    const TempFolder folder;
    DiskStore store(folder.path());
    // A long file widens the moment in which it is half written.
    store.update(score, count_in, [](auto& json) { json = {{"count", 1}, {"x", std::string(100'000, 'x')}}; });
    for (int round = 0; round < 40; ++round) {
        ChildProcess writer([&] {
            while (add_one(store)) {
                std::cout << "saved" << std::endl;
            }
            return 1;
        });
        REQUIRE(writer.read_line() == "saved");
        std::this_thread::sleep_for(std::chrono::microseconds(round * 137));
        writer.kill();
        std::uint64_t confirmed = 1;
        while (!writer.read_line().empty()) {
            ++confirmed;
        }
        const std::uint64_t unconfirmed = load_count(store) - 1 - confirmed;
        REQUIRE(unconfirmed <= 1);
        REQUIRE(store.update(score, count_in, [](auto& json) { json["count"] = 1; }));
        REQUIRE(files_in(folder.path()) == Names{"score.json"});
    }
    CHECK(notices_of(store).empty());
}

TEST_CASE("a lock dies with its process, and its temporary file goes at the next write") {
    const TempFolder folder;
    DiskStore store(folder.path());
    ChildProcess holder([&] {
        return store.update(score, count_in, [&](core::Json&) {
            core::write_file(folder.path() / "score.json.tmp", "{\"half");
            std::cout << "locked" << std::endl;
            pause();
        });
    });
    REQUIRE(holder.read_line() == "locked");
    holder.kill();
    CHECK(add_one(store));
    CHECK(files_in(folder.path()) == Names{"score.json"});
}

TEST_CASE("two processes at once lose nothing") {
    const TempFolder folder;
    DiskStore store(folder.path());
    const auto add_a_hundred = [&store] {
        for (int added = 0; added < 100;) {
            added += add_one(store) ? 1 : 0;
        }
        return 0;
    };
    ChildProcess first(add_a_hundred);
    ChildProcess second(add_a_hundred);
    CHECK(first.wait() == 0);
    CHECK(second.wait() == 0);
    CHECK(load_count(store) == 200);
}

TEST_CASE("a disk that fills keeps the old file, is told once, and is used again when it can be") {
    const TempFolder folder;
    DiskStore store(folder.path());
    add_one(store);
    ChildProcess child([&store] {
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit ten_bytes{10, limit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &ten_bytes);
        std::cout << add_one(store) << add_one(store) << add_one(store, {.path = "other"}) << std::endl;
        for (const std::string& notice : notices_of(store)) {
            std::cout << notice << std::endl;
        }
        setrlimit(RLIMIT_FSIZE, &limit);
        return add_one(store) ? 0 : 1;
    });
    CHECK(child.read_line() == "000");
    CHECK(child.read_line() == "score.json cannot be saved: File too large. You can play on.");
    CHECK(child.read_line().empty());
    CHECK(child.wait() == 0);
    CHECK(load_count(store) == 2);
    CHECK(files_in(folder.path()) == Names{"score.json"});
}

TEST_CASE("a file that cannot be opened is never overwritten") {
    const TempFolder folder;
    // Permissions would not stop root, but a link to itself stops everyone.
    fs::create_symlink("score.json", folder.path() / "score.json");
    DiskStore store(folder.path());
    CHECK(load_count(store) == 0);
    CHECK_FALSE(add_one(store));
    CHECK(fs::is_symlink(folder.path() / "score.json"));
    CHECK(notices_of(store) == Notices{"score.json cannot be opened. It is kept, and nothing is saved over it."});
}

TEST_CASE("a folder that cannot be locked is still read, and its damaged file left alone") {
    const TempFolder folder;
    fs::create_directory(folder.path() / ".lock");
    core::write_file(folder.path() / "score.json", R"({"version": 2, "count": 5})");
    DiskStore store(folder.path());
    CHECK(load_count(store) == 5);
    core::write_file(folder.path() / "score.json", "oops");
    CHECK(load_count(store) == 0);
    CHECK(notices_of(store) ==
          Notices{"score.json is damaged: line 1 is not valid JSON. It is kept, and nothing is saved over it."});
    CHECK_FALSE(add_one(store));
    CHECK(core::read_file(folder.path() / "score.json") == "oops");
}

TEST_CASE("a link to a file is written through, and a pipe is not waited for") {
    const TempFolder folder;
    core::write_file(folder.path() / "target", "old");
    fs::create_symlink("target", folder.path() / "link");
    core::write_file(folder.path() / "link", "new");
    CHECK(core::read_file(folder.path() / "target") == "new");

    REQUIRE(mkfifo((folder.path() / "pipe").c_str(), 0600) == 0);
    CHECK_THROWS_AS(core::read_file(folder.path() / "pipe"), core::FileError);
}

#endif
