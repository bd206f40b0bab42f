#include "platform/program.hpp"
#include "swamp_game/session.hpp"

constexpr std::string_view needed_assets[]{
#include "asset_list.inc"
};

int main(int argc, char* argv[]) {
    const platform::Program program{"swamp", std::string(swamp_game::game_name), "swamp", needed_assets};
    return platform::run_program<swamp_game::Session, swamp_game::Launch>(program, argc, argv,
                                                                          swamp_game::run_command_line);
}
