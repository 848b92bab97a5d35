#pragma once

#include <games/rules/battleship/options.hpp>
#include <games/runtime/options.hpp>

namespace games::detail {

/// Reads `width`, `height`, `ships`, `mask`, `numbers` and `shoot_again`.
games::battleship::Options read_battleship_options(OptionReader& options);

}  // namespace games::detail
