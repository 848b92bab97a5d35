#pragma once

#include <string_view>

#include <games/engines/battleship/puzzle_sitting.hpp>
#include <games/rules/battleship/options.hpp>
#include <games/runtime/options.hpp>

namespace games::detail {

/// Reads `width`, `height`, `ships`, `mask`, `numbers` and `shoot_again`.
games::battleship::Options read_battleship_options(OptionReader& options);

/// These raise `InvalidOption`, which lists the names.
games::battleship::ClueKind read_clue_kind(std::string_view name);
games::battleship::Difficulty read_difficulty(std::string_view name);
games::battleship::PuzzleMode read_puzzle_mode(std::string_view name);

}  // namespace games::detail
