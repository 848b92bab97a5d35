#pragma once

// The arenas behind files/logs/cpp_*.txt. The release played the first games of each, and the tests
// play on, so both must use the same set-up.

#include <filesystem>

#include <games/core/moves.hpp>
#include <games/games.hpp>
#include <games/play/arena.hpp>
#include <games/rules/battleship.hpp>
#include <games/rules/wythoff.hpp>

namespace release {

inline constexpr int logged_games = 4;

template <class G>
struct FirstLegal {
  G game;

  template <class View>
  typename G::Move choose(const View& view) const {
    if constexpr (games::HiddenGame<G>) {
      return games::legal_moves(game, view).front();
    } else {
      return view.legal_moves().front();
    }
  }
};

inline games::ArenaSettings logging(const std::filesystem::path& log, int count) {
  return {.games = count, .seed = 5, .threads = 1, .log = log, .label = "a against b"};
}

inline games::ArenaResult wythoff_by_name(const std::filesystem::path& log, int count) {
  return games::arena("wythoff", games::Engine({.level = 3}), games::Engine({.level = 1}),
                      logging(log, count), {{"piles", {9, 14}}});
}

inline games::ArenaResult battleship_by_name(const std::filesystem::path& log, int count) {
  return games::arena("battleship", games::Engine({.level = 2}), games::Engine({.level = 1}),
                      logging(log, count), {{"width", 5}, {"height", 4}, {"ships", {2, 1}}});
}

inline games::ArenaResult wythoff_by_type(const std::filesystem::path& log, int count) {
  const FirstLegal<games::Wythoff> player{games::Wythoff({.piles = {9, 14}})};
  return games::arena(player.game, player, player, logging(log, count));
}

inline games::ArenaResult battleship_by_type(const std::filesystem::path& log, int count) {
  const FirstLegal<games::Battleship> player{
      games::Battleship({.width = 5, .height = 4, .ships = {2, 1}})};
  return games::arena(player.game, player, player, logging(log, count));
}

struct LoggedArena {
  const char* file;
  games::ArenaResult (*run)(const std::filesystem::path& log, int count);
};

inline constexpr LoggedArena logged_arenas[] = {
    {"cpp_wythoff_by_name.txt", wythoff_by_name},
    {"cpp_battleship_by_name.txt", battleship_by_name},
    {"cpp_wythoff_by_type.txt", wythoff_by_type},
    {"cpp_battleship_by_type.txt", battleship_by_type},
};

}  // namespace release
