#include "http/site.hpp"

#include "core/error.hpp"
#include "core/files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <regex>

namespace http {
namespace {

namespace fs = std::filesystem;

std::string type_of(const fs::path& file) {
    static const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                          {".css", "text/css; charset=utf-8"},
                                                          {".js", "text/javascript; charset=utf-8"},
                                                          {".txt", "text/plain; charset=utf-8"},
                                                          {".json", "application/json"},
                                                          {".wasm", "application/wasm"},
                                                          {".svg", "image/svg+xml"},
                                                          {".png", "image/png"},
                                                          {".mp3", "audio/mpeg"},
                                                          {".ogg", "audio/ogg"},
                                                          {".ttf", "font/ttf"}};
    const auto found = types.find(file.extension().string());
    return found == types.end() ? "application/octet-stream" : found->second;
}

Response page_of(const fs::path& file, const std::string& name, std::size_t room) {
    // Such a name changes with the file's content.
    static const std::regex versioned("-[0-9a-f]{10}[./]");
    return {.body = std::make_shared<const std::string>(core::read_file(file, room)),
            .type = type_of(file),
            .headers = {
                {"Cache-Control", std::regex_search(name, versioned) ? "max-age=31536000, immutable" : "no-cache"}}};
}

} // namespace

Site::Site(const fs::path& folder) {
    std::size_t room = most_bytes;
    for (std::vector<fs::path> folders{folder}; !folders.empty();) {
        const fs::path next = std::move(folders.back());
        folders.pop_back();
        for (const core::FolderEntry& entry : core::list_folder(next)) {
            const std::string name = entry.path.lexically_relative(folder).generic_string();
            if (const fs::file_status status = fs::symlink_status(entry.path); fs::is_directory(status)) {
                folders.push_back(entry.path);
            } else if (fs::is_regular_file(status)) {
                room -= (pages_[name] = page_of(entry.path, name, room)).body->size();
            }
        }
    }
}

Response Site::answer(const Target& target) const {
    if (pages_.empty()) {
        return refusal(404, "this server has no pages: start it with --web DIR, or join from the desktop game");
    }
    const std::string name = fmt::format("{}", fmt::join(target.path, "/"));
    if (const auto page = pages_.find(name.empty() || name.ends_with('/') ? name + "index.html" : name);
        page != pages_.end()) {
        return page->second;
    }
    const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~'; };
    if (pages_.contains(name + "/index.html") && std::ranges::all_of(name + target.raw_query, is_plain)) {
        return {.status = 301, .headers = {{"Location", fmt::format("./{}/{}", target.path.back(), target.raw_query)}}};
    }
    return refusal(404, "there is no such page");
}

} // namespace http
