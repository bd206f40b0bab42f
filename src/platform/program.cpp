#include "platform/program.hpp"

#include "platform/loop.hpp"

namespace platform {
namespace {

std::vector<std::filesystem::path> picture_sources(const Program& program, const std::filesystem::path& asset_root) {
    std::vector<std::filesystem::path> sources{executable_named(program.name)};
    for (const std::string_view name : program.assets) {
        if (name.ends_with(".svg") || name.ends_with(".ttf")) {
            sources.push_back(asset_root / name);
        }
    }
    return sources;
}

} // namespace

Host::Host(const Program& program)
    : program_(&program), asset_root_(find_assets(program.assets)), assets_(asset_root_, program.asset_folder),
      first_frame_(cache_folder(program.name), picture_sources(program, asset_root_)), fonts_(assets_), mixer_(assets_),
      storage_(data_folder(program.name)) {}

ui::Surroundings Host::surroundings() {
    return {
        {fonts_, mixer_, voice_, clipboard_}, assets_, storage_, jobs_, network_, known_places, preferred_languages()};
}

void Host::play(ui::Shell& shell, const core::Launch& launch) {
    WindowOptions options{.title = shell.title(), .icon = "icon", .fullscreen = shell.context().settings().fullscreen};
    if (launch.size) {
        // Like the other flags it lasts for one run.
        options.size = SDL_Point{launch.size->width, launch.size->height};
        Window window(options, video_, fonts_, assets_, first_frame_);
        run(shell, window, mixer_, nullptr);
        return;
    }
    WindowMemory memory(storage_, program_->name);
    options.left = memory.left();
    Window window(options, video_, fonts_, assets_, first_frame_);
    memory.begin(window.opening());
    run(shell, window, mixer_, &memory);
    memory.flush();
}

} // namespace platform
