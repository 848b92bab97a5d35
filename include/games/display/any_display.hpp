#pragma once

// A game's `Display` at one position, with the game's type erased.

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <games/core/stop.hpp>
#include <games/display/clicks.hpp>

namespace games::detail {

using TextChoices = std::vector<display::Choice<std::string>>;

/// Puts a text into the words that a person is to read.
using Reword = std::function<std::string(const std::string&)>;

/// The latest run of moves by one player.
struct LastTurn {
  std::vector<std::string> moves{};
  std::vector<std::string> cells{};  ///< Those that its moves name.
  std::vector<std::string> taken{};  ///< Those that it has emptied of the other player's pieces.
};

class AnyDisplay {
 public:
  virtual ~AnyDisplay() = default;

  virtual const display::Board& board() const = 0;
  /// The board with the other player's secrets; nothing if the game or a view cannot show them.
  virtual std::optional<display::Board> revealed_board() const { return std::nullopt; }
  virtual LastTurn last_turn() const = 0;

  /// The cells that a move is made with. Nothing unless the text is a legal move.
  virtual std::optional<std::vector<std::string>> cells_of(std::string_view move) const = 0;
  /// The ways to click a move. It ignores the draw rules.
  virtual TextChoices choices() const = 0;
  /// The buttons that follow from what was typed; nothing if it is to be read as a move.
  virtual std::optional<TextChoices> typed_choices(std::string_view) const { return std::nullopt; }

  /// A chance for each of some cells; nothing if the game has no heat map.
  virtual std::optional<std::map<std::string, double>> heat(const Stop&) const {
    return std::nullopt;
  }
  /// Null if the game has no secret that a person can arrange.
  virtual std::unique_ptr<display::SecretEditor> edit_secret() const { return nullptr; }
};

/// The names like `c4` in a text, in lower case.
std::vector<std::string> cells_named_in(std::string_view text);

/// The cells that the move's text names if they are all on the board, and otherwise a button.
display::Clicks clicks_from_notation(const display::Board& board, const std::string& move);

/// The cells that held a piece of `owner` on top before, and are empty now.
std::vector<std::string> emptied_cells(const display::Board& before, const display::Board& now,
                                       Player owner);

/// What is wrong, unless the board can be drawn, and clicks make exactly these moves.
std::optional<std::string> display_fault(const AnyDisplay& shown,
                                         const std::vector<std::string>& legal_moves);

}  // namespace games::detail
