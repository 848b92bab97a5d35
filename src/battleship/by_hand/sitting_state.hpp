#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <games/engines/battleship/puzzle_sitting.hpp>

#include "battleship/by_hand/progress.hpp"
#include "battleship/puzzle/hints.hpp"
#include "display/translator.hpp"

namespace games::detail::battleship {

/// What a check or a hint has told the person. It is dropped at the next move.
struct PuzzleHelp {
  bool has_checked = false;
  std::optional<int> mistake{};
  bool has_looked_for_hint = false;
  std::optional<Hint> hint{};
  bool is_detailed = false;  ///< It has been asked for twice.
};

struct PuzzleSittingState {
  using Button = std::pair<std::string, std::function<void(PuzzleSitting&, const Stop&)>>;

  const Progress& now() const { return history.back(); }
  bool is_solved() const;
  /// In `advise` mode: the person's choice, or else the engine's.
  int next_shot(const Stop& stop);
  /// With their English labels.
  std::vector<Button> buttons(const Stop& stop);
  PuzzleScreen screen(const Stop& stop);

  void go_on_to(Progress progress);
  void go_back_to(int moves);

  PuzzleMode mode;
  Cells layout;                   ///< It answers the shots.
  std::vector<Progress> history;  ///< From the start on.
  std::string language{};
  Translator translator = Translator();
  PuzzleHelp help{};
  std::optional<int> chosen_shot{};
};

}  // namespace games::detail::battleship
