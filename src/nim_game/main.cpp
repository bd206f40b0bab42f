#include "nim_game/session.hpp"
#include "platform/program.hpp"

constexpr std::string_view needed_assets[]{
#include "asset_list.inc"
};

namespace {

constexpr const char* asset_folder = "nim";

std::variant<nim_game::Launch, cli::Finished> run_with_assets(const std::vector<std::string>& arguments,
                                                              const cli::Streams& streams) {
    return nim_game::run_command_line(arguments, streams, [] {
        return nim_game::PrintShop{{platform::find_assets(needed_assets), asset_folder},
                                   platform::preferred_languages()};
    });
}

} // namespace

int main(int argc, char* argv[]) {
    const platform::Program program{"drnim", std::string(nim_game::game_name), asset_folder, needed_assets};
    return platform::run_program<nim_game::Session>(program, argc, argv, run_with_assets);
}
