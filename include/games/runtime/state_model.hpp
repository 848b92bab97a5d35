#pragma once

// `AnyState` for any one game.

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <games/runtime/engine_model.hpp>

namespace games::detail {

template <NotatedGame G, class Expert>
class MatchModel;
template <NotatedGame G, class Expert>
class ViewModel;

template <Game G, class Position>
std::vector<Stack> pieces_of([[maybe_unused]] const G& game,
                             [[maybe_unused]] const Position& position) {
  if constexpr (hooks::Pieces<G, Position>) return game.pieces(position);
  return {};
}

template <NotatedGame G, class Expert>
class StateModel final : public AnyState {
 public:
  using Position = typename KnownPosition<G>::Type;

  struct Rules {
    G game;
    DrawRules draw_rules;  ///< For a match that starts from the state.
  };

  /// A view cannot tell whose it is, or who has won, so it is told.
  StateModel(std::shared_ptr<const Rules> rules, const Position& position, Player viewer = 0,
             std::optional<Player> winner = std::nullopt)
      : rules_(std::move(rules)), position_(position), viewer_(viewer), winner_(winner) {}

  std::vector<std::string> legal_moves() const override {
    return as_text(game(), games::legal_moves(game(), position_));
  }
  bool is_over() const override { return games::is_over(game(), position_); }
  Player to_move() const override { return game().to_move(position_); }
  std::vector<Stack> pieces() const override { return pieces_of(game(), position_); }

  std::optional<Player> winner() const override {
    if constexpr (!HiddenGame<G>) {
      if (is_over()) return game().winner(position_);
    }
    return winner_;
  }

  std::optional<Player> viewer() const override {
    return HiddenGame<G> ? std::optional(viewer_) : std::nullopt;
  }

  std::vector<NamedCount> counts() const override {
    if constexpr (hooks::NamedCounts<G, Position>) return game().named_counts(position_);
    return {};
  }

  Pointer after([[maybe_unused]] std::string_view text) const override {
    if constexpr (HiddenGame<G>) {
      return nullptr;
    } else if constexpr (TurnNotatedGame<G>) {
      const auto moves = game().parse_turn_moves(text);
      if (moves.size() == 1) return at(game().after(position_, legal(moves.front())));
      BasicMatch<G> match(game(), position_, {});
      match.play(text);
      return at(match.state());
    } else {
      return at(game().after(position_, legal(game().parse_move(text))));
    }
  }

  std::string standard_spelling(std::string_view text) const override {
    return game().format_move(legal(game().parse_move(text)));
  }

  std::uint64_t taken([[maybe_unused]] std::string_view text) const override {
    if constexpr (!HiddenGame<G>) {
      return games::taken(game(), position_, legal(game().parse_move(text)));
    }
    return 0;
  }

  std::uint64_t hash() const override {
    if constexpr (HashedGame<G> && !HiddenGame<G>) return game().hash(position_);
    if constexpr (has_text) return std::hash<std::string>()(format());
    return games::count_moves(game(), position_);
  }

  bool equals(const AnyState& other) const override {
    const auto* theirs = static_cast<const Position*>(other.find(typeid(Position)));
    if (theirs == nullptr || viewer() != other.viewer()) return false;
    if constexpr (std::equality_comparable<Position>) return position_ == *theirs;
    return &position_ == theirs || (has_text && format() == other.format());
  }

  std::string format() const override {
    if constexpr (!HiddenGame<G>) return game().format_state(position_);
    if constexpr (hooks::NotatedViews<G>) return game().format_view(position_);
    refuse_view_text();
  }

  Pointer parse([[maybe_unused]] std::string_view text, [[maybe_unused]] Player viewer,
                [[maybe_unused]] std::optional<Player> winner) const override {
    if constexpr (!HiddenGame<G>) return at(game().parse_state(text));
    if constexpr (hooks::NotatedViews<G>) {
      return std::make_shared<StateModel>(rules_, game().parse_view(text), viewer, winner);
    }
    refuse_view_text();
  }

  std::unique_ptr<AnyView> open() const override {
    if constexpr (HiddenGame<G>) {
      return std::make_unique<ViewModel<G, Expert>>(game(), position_, viewer_, winner_);
    } else {
      return std::make_unique<MatchModel<G, Expert>>(
          BasicMatch<G>(game(), position_, rules_->draw_rules));
    }
  }

  const void* find(const std::type_info& type) const override {
    if (type == typeid(Position)) return &position_;
    return type == typeid(G) ? &game() : nullptr;
  }

  Pointer with(const std::type_info& type, const void* state) const override {
    if (HiddenGame<G> || type != typeid(Position)) return nullptr;
    return at(*static_cast<const Position*>(state));
  }

 private:
  static constexpr bool has_text = !HiddenGame<G> || hooks::NotatedViews<G>;

  [[noreturn]] static void refuse_view_text() {
    throw InvalidOption("a game with secrets needs format_view and parse_view for this");
  }

  const G& game() const { return rules_->game; }
  Pointer at(const Position& position) const {
    return std::make_shared<StateModel>(rules_, position);
  }

  /// Returns the move, or raises `IllegalMove`.
  typename G::Move legal(typename G::Move move) const {
    if (is_legal(game(), position_, move)) return move;
    if constexpr (!HiddenGame<G>) BasicMatch<G>(game(), position_, {}).play(move);  // It says why.
    throw IllegalMove(game().format_move(move) + " is illegal");
  }

  std::shared_ptr<const Rules> rules_;
  Position position_;
  Player viewer_;
  std::optional<Player> winner_;
};

template <class Expert, NotatedGame G, class... Known>
AnyState::Pointer make_state_model(const G& game, const DrawRules& draw_rules,
                                   const Known&... known) {
  using Model = StateModel<G, Expert>;
  return std::make_shared<Model>(
      std::make_shared<typename Model::Rules>(typename Model::Rules{game, draw_rules}), known...);
}

}  // namespace games::detail
