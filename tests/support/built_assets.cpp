#include "support/rig.hpp"

std::filesystem::path built_assets() {
    return DRNIM_BUILT_ASSETS;
}
