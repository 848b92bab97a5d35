#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <games/core/stop.hpp>
#include <games/play/arena_settings.hpp>
#include <games/runtime/options.hpp>
#include <games/version.hpp>

namespace games {

class Match;

namespace detail {
class AnyLearning;
class AnyMatch;
}  // namespace detail

/// Where a match starts.
struct Setup {
  std::optional<std::string> position{};  ///< By default the game's start.
  std::optional<std::uint64_t> seed{};    ///< For a game that chance sets up; by default fresh.
  Stop stop{};
};

/// Deals one player's item of a game's `secret_option`. It suits a game in which chance deals the
/// two items independently, and they are all that the players keep from each other.
struct SecretDealer {
  std::string noun;  ///< What one item is called, such as `fleet`.
  /// The items that the match's options allow, all equally likely, but no more than `limit`.
  std::function<std::vector<std::string>(const Match&, std::size_t limit, const Stop&)> list;
  /// One of them. The same seed gives the same item.
  std::function<std::string(const Match&, std::uint64_t seed, const Stop&)> draw;
};

/// A game by name. `describe`, in <games/runtime/describe.hpp>, makes one from a game's type.
struct GameEntry {
  std::string name;
  std::string title{};
  std::string rules{};  ///< For a person who is about to play.
  /// How many random moves start a pair of games in an arena.
  int opening_moves = detail::default_opening_moves;
  double mistake_margin = 0.8;  ///< A review marks a move that scores this much below the best.
  /// An option that lists a secret for each player, such as `fleets`. A view has only its own.
  std::optional<std::string> secret_option{};
  std::function<std::unique_ptr<detail::AnyMatch>(OptionReader&, const Setup&)> open{};
  /// What training needs. `describe_learning`, in <games/runtime/learning_models.hpp>, makes it.
  std::shared_ptr<const detail::AnyLearning> learning{};
  /// Other names that `Registry::find` accepts.
  std::vector<std::string> aliases{};
  bool has_secrets = false;  ///< Whether the game is a `HiddenGame`.
  bool has_chance = false;   ///< Whether chance sets it up, through `deal(random)`.
  /// A bound on the moves of a match that has just been opened, whatever chance dealt, if any.
  std::function<std::optional<std::uint64_t>(const Match&)> max_moves{};
  /// The options that are read by `optional_integer` or `optional_large_integer`, for hosts whose
  /// parameters have fixed types.
  std::vector<std::string> optional_integers{};
  /// With this, OpenSpiel can enumerate the deals of a small game. Without it, it draws a seed.
  std::optional<SecretDealer> secret_dealer{};
};

/// The name of the capsule in which a Python extension hands a `GameEntry` to `sixgames.register`.
/// Both sides must be built from one version, with one standard library.
#ifdef _LIBCPP_VERSION
inline constexpr const char* game_entry_tag = "games " GAMES_VERSION " with libc++";
#else
inline constexpr const char* game_entry_tag = "games " GAMES_VERSION " with libstdc++";
#endif

/// Games by name. To play a game of your own, copy `Registry::builtin()` and add to the copy.
class Registry {
 public:
  /// The six games.
  static const Registry& builtin();

  /// Raises `InvalidOption` if another game has the name. A name wins over an alias, and an alias
  /// stays with the first game that had it.
  void add(GameEntry game);

  /// In alphabetical order, without aliases.
  std::vector<std::string> names() const;

  /// By name or alias. Forgives case, spaces and hyphens. Raises `InvalidOption`, with a
  /// suggestion.
  std::shared_ptr<const GameEntry> find(std::string_view name) const;

 private:
  std::vector<std::shared_ptr<const GameEntry>> games_;
};

/// The names of the six games.
std::vector<std::string> names();

}  // namespace games
