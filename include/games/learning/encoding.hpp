#pragma once

// How a game is encoded for a neural network: positions as planes of small integers, and moves as
// action indices.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <games/core/error.hpp>
#include <games/core/game.hpp>
#include <games/core/hooks.hpp>
#include <games/core/knowledge.hpp>

namespace games {

/// Incremented whenever a plane or an action index of a built-in game changes its meaning.
inline constexpr int encoding_version = 1;

/// The action index of a move that the encoding does not cover.
inline constexpr int no_action = -1;

/// The sizes of a game's arrays. An observation is indexed by plane, row and column.
struct Shapes {
  int planes = 0;
  int rows = 0;
  int columns = 0;
  int actions = 0;  ///< The number of action indices.
  int highest = 1;  ///< The entries of an observation run from 0 to this.

  std::size_t plane_size() const { return static_cast<std::size_t>(rows) * columns; }
  std::size_t observation_size() const { return planes * plane_size(); }

  bool operator==(const Shapes&) const = default;
};

/// A transformation of the board that preserves the rules. Entry `i` of a transformed observation
/// is entry `observation[i]` of the original. `actions` permutes arrays indexed by action likewise.
struct Symmetry {
  std::vector<int> observation;
  std::vector<int> actions;
};

/// The inputs that an encoding gives a `ValueNetwork` through `for_each_feature`, and the network
/// that suits them.
struct FeatureSet {
  int count = 0;  ///< The number of features.
  /// If false, the network reads the features alone, and `observe` is not called in a search.
  bool with_planes = true;
  /// A permutation of the features for each of the encoding's `symmetries`, in the same order and
  /// sense. Leave it empty if no symmetry changes any feature.
  std::vector<std::vector<int>> symmetries{};
  /// The network's width: a multiple of 32, up to 256. Informative features need fewer units, and
  /// the network is then faster.
  int hidden_units = 128;
  /// Whether the inputs mean the same whoever is to move, so that both players can share weights.
  bool same_for_both_movers = false;
};

/// Encodes a game for networks. Specialise it, with a constructor from the game and these members:
///
/// - `shapes()` gives the sizes of the arrays.
/// - `action_of(move)` gives an index that is the same in every position, or `no_action`.
/// - `move_of(action)` gives the move of each action from 0 to `shapes().actions - 1`.
/// - `observe(state, player, planes)` fills zeroed planes from that player's side. A game with
///   secrets has `observe(view, planes)` instead.
///
/// It may add the members in `games::hooks` below.
template <class G>
class Encoding {};

namespace detail {

struct AnyFeatureVisitor {
  void operator()(int /*feature*/, int /*times*/ = 1) const {}
};

template <class G>
concept Observed =
    (HiddenGame<G> &&
     requires(const Encoding<G>& encoding, const typename G::View& view,
              std::span<std::int8_t> planes) { encoding.observe(view, planes); }) ||
    (!HiddenGame<G> &&
     requires(const Encoding<G>& encoding, const typename G::State& state,
              std::span<std::int8_t> planes) { encoding.observe(state, Player{}, planes); });

}  // namespace detail

/// A game with an `Encoding`. Each of the six has its own in <games/rules/GAME/encoding.hpp>.
template <class G>
concept EncodedGame =
    Game<G> && std::constructible_from<Encoding<G>, const G&> && detail::Observed<G> &&
    requires(const Encoding<G>& encoding, typename G::Move move, int action) {
      { encoding.shapes() } -> std::same_as<Shapes>;
      { encoding.action_of(move) } -> std::same_as<int>;
      { encoding.move_of(action) } -> std::same_as<typename G::Move>;
    };

namespace hooks {

/// `symmetries` lists the ways to turn or reflect the board, with the identity first.
/// `grid_symmetries` and `torus_symmetries` make such a list.
template <class G>
concept Symmetries = requires(const Encoding<G>& encoding) {
  { encoding.symmetries() } -> std::convertible_to<std::vector<Symmetry>>;
};

/// `mark_legal` sets bit `action % 64` of the zeroed word `action / 64` for each legal action. It
/// is only for speed.
template <class G, class Position = typename G::State>
concept MarkLegal =
    requires(const Encoding<G>& encoding, const Position& position,
             std::span<std::uint64_t> words) { encoding.mark_legal(position, words); };

/// `observe_from_state` fills zeroed planes as `observe` does from the player's view, but without
/// making the view. It is only for speed, in a game with secrets.
template <class G>
concept ObserveFromState =
    HiddenGame<G> && requires(const Encoding<G>& encoding, const typename G::State& state,
                              std::span<std::int8_t> planes) {
      encoding.observe_from_state(state, Player{}, planes);
    };

/// `is_irreversible` says that the move is not quiet, and that no earlier position can come again.
/// A batch then keeps less history.
template <class G>
concept IsIrreversible =
    requires(const Encoding<G>& encoding, const typename G::State& state, typename G::Move move) {
      static_cast<bool>(encoding.is_irreversible(state, move));
    };

/// `features` and `for_each_feature` give a value network more inputs. `visit(index)` or
/// `visit(index, times)` counts a feature, from the mover's side, up to 127 in all.
template <class G>
concept Features = requires(const Encoding<G>& encoding, const typename G::State& state,
                            detail::AnyFeatureVisitor visit) {
  { encoding.features() } -> std::convertible_to<FeatureSet>;
  encoding.for_each_feature(state, visit);
};

/// `material_lead` gives the mover's lead in thousandths of a piece, which a value network adds to
/// its output.
template <class G>
concept MaterialLead = requires(const Encoding<G>& encoding, const typename G::State& state) {
  { encoding.material_lead(state) } -> std::same_as<Score>;
};

}  // namespace hooks

namespace detail {

namespace hook_names {
GAMES_DETAIL_HOOK_NAME(symmetries, "std::vector<Symmetry> symmetries() const");
GAMES_DETAIL_HOOK_NAME(mark_legal, "void mark_legal(state, std::span<std::uint64_t>) const");
GAMES_DETAIL_HOOK_NAME(observe_from_state,
                       "void observe_from_state(state, player, planes) const, in a HiddenGame");
GAMES_DETAIL_HOOK_NAME(is_irreversible, "bool is_irreversible(state, move) const");
GAMES_DETAIL_HOOK_NAME(for_each_feature,
                       "void for_each_feature(state, visit) const, beside FeatureSet features()");
GAMES_DETAIL_HOOK_NAME(material_lead, "Score material_lead(state) const");
}  // namespace hook_names

/// Returns a message about the first hook that is declared with the wrong signature, and so would
/// be ignored. Returns null if there is none.
template <EncodedGame G>
constexpr const char* encoding_hook_fault() {
  namespace name = hook_names;
  using Known = typename KnownPosition<G>::Type;
  constexpr bool marks = hooks::MarkLegal<G> || hooks::MarkLegal<G, Known>;
  return first_fault({
      any_fault<name::symmetries, Encoding<G>, hooks::Symmetries<G>>,
      any_fault<name::mark_legal, Encoding<G>, marks>,
      any_fault<name::observe_from_state, Encoding<G>, hooks::ObserveFromState<G>>,
      any_fault<name::is_irreversible, Encoding<G>, hooks::IsIrreversible<G>>,
      any_fault<name::for_each_feature, Encoding<G>, hooks::Features<G>>,
      game_fault<name::material_lead, Encoding<G>, hooks::MaterialLead<G>, typename G::State>(),
  });
}

// A variant may derive its encoding from that of another game. The shortcuts that it inherits
// follow the other game's rules, so they are not used.
template <class G, class Member>
inline constexpr bool is_of_another_game = false;
template <class G, class Type, class Owner>
inline constexpr bool is_of_another_game<G, Type Encoding<Owner>::*> = !std::same_as<G, Owner>;

// These are concepts of their own so that they are false, and no error, for an overloaded member.
template <class G>
concept InheritsMarkLegal = is_of_another_game<G, decltype(&Encoding<G>::mark_legal)>;
template <class G>
concept InheritsObserveFromState =
    is_of_another_game<G, decltype(&Encoding<G>::observe_from_state)>;
template <class G>
concept InheritsIsIrreversible = is_of_another_game<G, decltype(&Encoding<G>::is_irreversible)>;

template <class G, class Position>
concept UsesMarkLegal = hooks::MarkLegal<G, Position> && !InheritsMarkLegal<G>;
template <class G>
concept UsesObserveFromState = hooks::ObserveFromState<G> && !InheritsObserveFromState<G>;
template <class G>
concept UsesIsIrreversible = hooks::IsIrreversible<G> && !InheritsIsIrreversible<G>;

/// Fills zeroed planes with what `player` knows.
template <EncodedGame G>
void observe([[maybe_unused]] const G& game, const Encoding<G>& encoding,
             const typename G::State& state, Player player, std::span<std::int8_t> planes) {
  static_assert((encoding_hook_fault<G>(), true));  // Evaluated only to trigger its warnings.
  if constexpr (UsesObserveFromState<G>) {
    encoding.observe_from_state(state, player, planes);
  } else if constexpr (HiddenGame<G>) {
    encoding.observe(game.view(state, player), planes);
  } else {
    encoding.observe(state, player, planes);
  }
}

Symmetry identity_symmetry(const Shapes& shapes);

template <EncodedGame G>
std::vector<Symmetry> symmetries_of(const Encoding<G>& encoding) {
  if constexpr (hooks::Symmetries<G>) {
    return encoding.symmetries();
  } else {
    return {identity_symmetry(encoding.shapes())};
  }
}

[[noreturn]] void refuse_unnumbered_move();

/// The number of 64-bit words in a bitset of actions.
constexpr std::size_t words_for(int actions) { return (actions + 63) / 64; }

constexpr void insert_action(std::span<std::uint64_t> words, std::size_t action) {
  words[action / 64] |= std::uint64_t{1} << action % 64;
}

/// Inserts action `first + i` for each bit `i` that is set.
constexpr void insert_actions(std::span<std::uint64_t> words, std::size_t first,
                              std::uint64_t bits) {
  words[first / 64] |= bits << first % 64;
  // Past the last word nothing is left to insert. This takes no branch to be mispredicted.
  words[std::min(first / 64 + 1, words.size() - 1)] |= bits >> 1 >> (63 - first % 64);
}

/// Expands a bitset of actions to one byte per action.
void unpack_actions(std::span<const std::uint64_t> words, std::span<std::uint8_t> mask);

/// Adds the legal actions of a state or a view to a zeroed bitset.
template <EncodedGame G, class Position>
void mark_legal([[maybe_unused]] const G& game, const Encoding<G>& encoding,
                const Position& position, std::span<std::uint64_t> words) {
  if constexpr (UsesMarkLegal<G, Position>) {
    encoding.mark_legal(position, words);
  } else {
    game.for_each_move(position, [&, actions = encoding.shapes().actions](typename G::Move move) {
      const int action = encoding.action_of(move);
      if (action < 0 || action >= actions) refuse_unnumbered_move();
      return insert_action(words, action), true;
    });
  }
}

}  // namespace detail

}  // namespace games
