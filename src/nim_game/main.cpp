#include "nim_game/session.hpp"
#include "platform/program.hpp"

constexpr std::string_view needed_assets[]{
#include "asset_list.inc"
};

int main(int argc, char* argv[]) {
    const platform::Program program{"drnim", std::string(nim_game::game_name), "nim", needed_assets};
    return platform::run_program<nim_game::Session>(program, argc, argv, nim_game::run_command_line);
}
