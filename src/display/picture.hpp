#pragma once

// A board in its frame, with layers over it and lines of text beneath it.

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <games/display/any_display.hpp>

namespace games::display {

/// A move to show on a board. One with no cells is listed beneath it.
struct ShownMove {
  std::string move;
  std::vector<std::string> cells;
  std::string value{};
  bool is_best = false;
};

/// All that a picture shows besides the board.
struct Layers {
  std::string title{};
  std::string status{};
  std::optional<Player> status_player{};  ///< Their piece stands beside the status.
  detail::LastTurn last_turn{};
  std::map<std::string, double> heat{};
  std::vector<ShownMove> values{};  ///< The best first.
  std::vector<ShownMove> arrows{};
  std::optional<std::string> caption{};
  /// With this, the cells are elements that a page can click.
  std::optional<Offer> offer{};

  bool flipped = false;
  bool stacked = false;   ///< The panels stand one above the other, as they do at a small `size`.
  bool on_paper = false;  ///< No frame.
  std::optional<int> size{};
  bool lists_values = true;  ///< Whether those that do not fit on the board are listed beneath it.
  std::array<std::string, 2> player_names{};  ///< For the descriptions of cells.
  /// It is given every text, to translate it or to address it to a person.
  detail::Reword reword = [](const std::string& text) { return text; };
};

std::string svg(const Board& board, const Layers& layers);

}  // namespace games::display
