#include "platform/program.hpp"

#include "platform/loop.hpp"

namespace platform {

Host::Host(const Program& program)
    : program_(&program), assets_(find_assets(program.assets), program.asset_folder), fonts_(assets_), mixer_(assets_),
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
        Window window(options, fonts_, assets_);
        run(shell, window, mixer_, nullptr);
        return;
    }
    WindowMemory memory(storage_, program_->name);
    options.left = memory.left();
    Window window(options, fonts_, assets_);
    memory.begin(window.opening());
    run(shell, window, mixer_, &memory);
    memory.flush();
}

} // namespace platform
