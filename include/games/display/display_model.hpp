#pragma once

// `AnyDisplay` for any one game.

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <games/core/history.hpp>
#include <games/display/any_display.hpp>
#include <games/display/display.hpp>

namespace games::detail {

/// A position with more moves than this needs `choices`, or else its moves are typed.
inline constexpr std::uint64_t max_clickable_moves = 20'000;

template <DisplayedGame G>
class DisplayModel final : public AnyDisplay {
 public:
  using State = typename G::State;
  using Move = typename G::Move;

  static_assert((display_hook_fault<G>(), true));

  /// The position that a history ends in, as `viewer` knows it.
  DisplayModel(const G& game, const History<G>& history, Player viewer)
      : DisplayModel(game, known_to(game, history.state(), viewer), past_of(game, history)) {
    viewer_ = viewer;
    for (std::size_t ply = turn_start(); ply <= past_.size(); ++ply) {
      turn_states_.push_back(history.state_stack()[ply]);
    }
  }

  DisplayModel(const G& game, const Known<G>& position, display::Past<G> past)
      : game_(game),
        position_(position),
        past_(std::move(past)),
        board_(board_of(position_, past_)) {}

  const display::Board& board() const override { return board_; }

  std::optional<display::Board> revealed_board() const override {
    if constexpr (hooks::Reveal<G>) {
      if (turn_states_.empty()) return std::nullopt;
      display::Board board = board_;
      Display<G>::reveal(game_, turn_states_.back(), viewer_, board);
      return board;
    }
    return std::nullopt;
  }

  LastTurn last_turn() const override {
    LastTurn turn;
    const std::size_t start = turn_start();
    for (std::size_t ply = start; ply < past_.size(); ++ply) {
      turn.moves.push_back(game_.format_move(past_[ply].move));
    }
    // A view does not know the earlier positions.
    if constexpr (!HiddenGame<G>) {
      if (turn.moves.empty() || turn_states_.empty()) return turn;
      for (std::size_t ply = start; ply < past_.size(); ++ply) {
        const auto cells = clicks_of(turn_states_[ply - start], past_[ply].move).cells;
        turn.cells.insert(turn.cells.end(), cells.begin(), cells.end());
      }
      const auto before = board_of(turn_states_.front(), {past_.begin(), past_.begin() + start});
      turn.taken = emptied_cells(before, board_, opponent(past_.back().player));
    }
    return turn;
  }

  std::optional<std::vector<std::string>> cells_of(std::string_view text) const override {
    try {
      const Move move = game_.parse_move(text);
      if (!is_legal(game_, position_, move)) return std::nullopt;
      return clicks_of(position_, move).cells;
    } catch (const IllegalMove&) {
      return std::nullopt;
    }
  }

  TextChoices choices() const override {
    if constexpr (hooks::Choices<G>) {
      return with_text_moves(Display<G>::choices(game_, position_, board_));
    } else {
      TextChoices choices;
      if (count_moves(game_, position_) > max_clickable_moves) return choices;
      for (const Move move : legal_moves(game_, position_)) {
        choices.push_back({game_.format_move(move), clicks_of(position_, move)});
      }
      return choices;
    }
  }

  std::optional<TextChoices> typed_choices([[maybe_unused]] std::string_view text) const override {
    if constexpr (hooks::TypedChoices<G>) {
      return with_text_moves(Display<G>::typed_choices(game_, position_, text));
    }
    return std::nullopt;
  }

  std::optional<std::map<std::string, double>> heat(
      [[maybe_unused]] const Stop& stop) const override {
    if constexpr (hooks::Heat<G>) return Display<G>::heat(game_, position_, stop);
    return std::nullopt;
  }

  std::unique_ptr<display::SecretEditor> edit_secret() const override {
    if constexpr (hooks::EditSecret<G>) return Display<G>::edit_secret(game_, position_);
    return nullptr;
  }

 private:
  static Known<G> known_to([[maybe_unused]] const G& game, const State& state,
                           [[maybe_unused]] Player viewer) {
    if constexpr (HiddenGame<G>) {
      return game.view(state, viewer);
    } else {
      return state;
    }
  }

  static display::Past<G> past_of(const G& game, const History<G>& history) {
    display::Past<G> past;
    for (std::size_t ply = 0; ply < history.length(); ++ply) {
      past.push_back({game.to_move(history.state_stack()[ply]), history.move_stack()[ply]});
    }
    return past;
  }

  std::size_t turn_start() const {
    std::size_t start = past_.size();
    while (start > 0 && past_[start - 1].player == past_.back().player) --start;
    return start;
  }

  display::Board board_of(const Known<G>& position,
                          [[maybe_unused]] const display::Past<G>& past) const {
    if constexpr (BoardWithPast<G>) {
      return Display<G>::board(game_, position, past);
    } else {
      return Display<G>::board(game_, position);
    }
  }

  display::Clicks clicks_of([[maybe_unused]] const Known<G>& position, Move move) const {
    if constexpr (hooks::Clicks<G>) {
      return Display<G>::clicks(game_, position, move);
    } else {
      return clicks_from_notation(board_, game_.format_move(move));
    }
  }

  TextChoices with_text_moves(const Choices<G>& choices) const {
    TextChoices texts;
    for (const auto& [move, clicks] : choices) texts.push_back({game_.format_move(move), clicks});
    return texts;
  }

  G game_;
  Known<G> position_;
  display::Past<G> past_;
  display::Board board_;
  Player viewer_ = 0;
  /// The states from the start of the last turn to now. Empty if it was made from a view.
  std::vector<State> turn_states_;
};

}  // namespace games::detail
