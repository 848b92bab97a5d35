#pragma once

// A game in Python as a `Game`, with its expert, its board and its encoding. It uses only the hooks
// that any game may.

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <games/display/any_display.hpp>
#include <games/display/display.hpp>

#include "board.hpp"
#include "rules.hpp"

namespace games::python {

class PythonGame {
 public:
  using State = PythonState;
  using Move = PythonMove;

  explicit PythonGame(std::shared_ptr<PythonRules> rules) : rules_(std::move(rules)) {}

  PythonRules& rules() const { return *rules_; }
  WithGil hold_lock() const { return {}; }

  State start() const { return rules_->start(); }
  Player to_move(const State& state) const { return state.record().mover; }
  State after(const State& state, Move move) const { return rules_->after(state, move); }
  std::uint64_t hash(const State& state) const { return state.record().hash; }
  std::uint64_t count_moves(const State& state) const { return state.record().edges.size(); }

  std::optional<Player> winner(const State& state) const {
    const auto winner = state.record().winner;
    return winner < 0 ? std::nullopt : std::optional<Player>(winner);
  }

  template <class Visit>
  void for_each_move(const State& state, Visit&& visit) const {
    for (const StateRecord::Edge& edge : state.record().edges) {
      if (!visit(edge.move)) return;
    }
  }

  std::uint64_t taken(const State& state, Move move) const { return rules_->taken(state, move); }

  template <class Visit>
  void for_each_capture(const State& state, Visit&& visit) const {
    if (!rules_->captures()) return;
    for_each_move(state, [&](Move move) { return taken(state, move) == 0 || visit(move); });
  }

  std::string format_move(Move move) const { return rules_->format_move(move); }
  Move parse_move(std::string_view text) const { return rules_->parse_move(text); }
  std::string format_state(const State& state) const {
    return rules_->ask<std::string>("format_state", state);
  }
  State parse_state(std::string_view text) const { return rules_->parse_state(text); }

  std::string player_name(Player player) const {
    return rules_->ask<std::string>("player_name", player);
  }
  std::optional<std::string> diagram(const State& state) const {
    return rules_->ask<std::optional<std::string>>("diagram", state);
  }
  std::vector<Stack> pieces(const State& state) const {
    return rules_->ask_with(to_stacks, "pieces", state);
  }
  std::vector<NamedCount> named_counts(const State& state) const {
    return rules_->ask_with(to_counts, "counts", state);
  }

 private:
  std::shared_ptr<PythonRules> rules_;
};

/// One that has `draw_rules`.
class LoopingPythonGame : public PythonGame {
 public:
  explicit LoopingPythonGame(std::shared_ptr<PythonRules> shared) : PythonGame(std::move(shared)) {
    std::tie(draw_rules_.repetitions, draw_rules_.quiet_limit) =
        rules().ask<std::pair<int, int>>("draw_rules");
  }

  DrawRules draw_rules() const { return draw_rules_; }
  bool is_quiet(const State& state, Move move) const { return rules().is_quiet(state, move); }

 private:
  DrawRules draw_rules_;
};

struct PythonExpert {
  Score evaluate(const PythonGame& game, const PythonState& state) const {
    return game.rules().evaluate(state);
  }
  bool has_evaluation_for(const PythonGame& game) const { return game.rules().evaluates(); }
  bool is_slow() const { return true; }

  int move_priority(const PythonGame& game, const PythonState& state, PythonMove move) const {
    return static_cast<int>(std::min<std::uint64_t>(game.taken(state, move), 10)) * 1000;
  }
};

}  // namespace games::python

template <std::derived_from<games::python::PythonGame> G>
struct games::Display<G> {
  static display::Board board(const G& game, const python::PythonState& state) {
    return game.rules().ask_with(python::to_board, "board", state);
  }

  static display::Clicks clicks(const G& game, const python::PythonState& state,
                                python::PythonMove move) {
    using Cells = std::optional<std::vector<std::string>>;
    if (auto cells = game.rules().template ask<Cells>("clicks", state, move)) {
      return {*cells, cells->empty() ? game.format_move(move) : ""};
    }
    return detail::clicks_from_notation(board(game, state), game.format_move(move));
  }
};

template <std::derived_from<games::python::PythonGame> G>
class games::Encoding<G> {
 public:
  explicit Encoding(const G& game) : game_(game), shapes_(game.rules().shapes()) {}

  Shapes shapes() const { return shapes_; }
  int action_of(python::PythonMove move) const { return game_.rules().action_of(move); }
  python::PythonMove move_of(int action) const { return game_.rules().move_of(action); }

  void observe(const python::PythonState& state, Player player,
               std::span<std::int8_t> planes) const {
    game_.rules().observe(state, player, planes);
  }

 private:
  G game_;
  Shapes shapes_;
};
