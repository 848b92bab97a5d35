#pragma once

#include <array>
#include <bit>
#include <filesystem>
#include <optional>
#include <vector>

#include <games/engines/sixteen_soldiers/tables.hpp>

#include "engines/sixteen_soldiers/table_file.hpp"
#include "search/placements.hpp"

namespace games::detail::soldiers {

using State = SixteenSoldiers::State;

/// The parts with up to `pieces` soldiers, in dependency order.
std::vector<Part> parts_up_to(int pieces);

/// The open table files of one folder. With each part it holds all those that captures lead to.
class TableSet {
 public:
  /// If no capture rule is given, the first file sets it.
  TableSet(std::filesystem::path folder, std::optional<Capture> capture);

  const std::filesystem::path& folder() const { return folder_; }
  std::filesystem::path path_of(Part part) const { return folder_ / part.file_name(); }
  Capture capture() const { return game_->options().capture; }
  const SixteenSoldiers& game() const { return *game_; }
  std::vector<Part> parts() const;
  bool has(Part part) const { return endings_[part.larger][part.smaller] != nullptr; }

  /// Builds the index of placements for each side of the part, unless it exists.
  void prepare(Part part, const Stop& stop);
  const Placements& placements(int soldiers) const { return *placements_[soldiers]; }

  /// Opens the part's file.
  void add(Part part, const Stop& stop);

  /// The table of `own` soldiers to move against `enemy`.
  const PackedEnding* endings(int own, int enemy) const { return endings_[own][enemy]; }

  bool covers(const State& state) const {
    const int own = std::popcount(state.own);
    const int enemy = std::popcount(state.enemy);
    return own == 0 || endings_[own][enemy] != nullptr;
  }

  /// Probes the tables. The position must be covered.
  Ending operator()(const State& state) const {
    if (state.jumper != SixteenSoldiers::no_point) return in_chain(state);
    if (state.own == 0) return {.value = -1};
    const int own = std::popcount(state.own);
    const int enemy = std::popcount(state.enemy);
    const auto index = position_index(placements(own), state.own, placements(enemy), state.enemy);
    return endings_[own][enemy][index].unpack();
  }

 private:
  /// Positions in the middle of a chain are not stored, so this searches to the end of the chain.
  Ending in_chain(const State& state) const;

  std::filesystem::path folder_;
  std::optional<SixteenSoldiers> game_;
  std::array<std::optional<Placements>, Placements::max_pieces + 1> placements_;
  std::vector<TableFile> files_;
  std::array<std::array<const PackedEnding*, army_size + 1>, army_size + 1> endings_{};
};

}  // namespace games::detail::soldiers
