#pragma once

#include <cstdint>
#include <exception>
#include <mutex>
#include <string>

#include <games/core/threads.hpp>
#include <games/play/arena_log.hpp>
#include <games/play/arena_seeds.hpp>
#include <games/play/match.hpp>

namespace games {

namespace detail {

/// Copies a player for one game, through `reseeded(seed)` if the player has that member.
template <class Agent>
auto fresh_copy(const Agent& agent, [[maybe_unused]] std::uint64_t seed) {
  if constexpr (requires { agent.reseeded(seed); }) {
    return agent.reseeded(seed);
  } else {
    return agent;
  }
}

template <class Agent, class View>
auto choose_move(Agent& agent, const View& view, [[maybe_unused]] const Stop& stop) {
  if constexpr (requires { agent.choose(view, stop); }) {
    return agent.choose(view, stop);
  } else {
    return agent.choose(view);
  }
}

/// Plays up to `moves` random moves, and takes back any that ends the game.
template <class MatchType>
void play_opening(MatchType& match, int moves, Random& random) {
  for (int tries = 4 * moves; moves > 0 && tries > 0 && !match.is_over(); --tries) {
    match.play(*match.random_move(random));
    if (match.is_over()) {
      match.undo();
    } else {
      --moves;
    }
  }
}

/// Creates the matches of an arena for a typed game, and plays their random openings.
template <Game G>
struct BasicMatchFactory {
  const G& game;
  int opening_moves;

  bool has_secrets() const { return HiddenGame<G>; }

  BasicMatch<G> operator()(const GameSeeds& seeds) const {
    BasicMatch<G> match(game, seeds.deal);
    Random random(seeds.opening);
    play_opening(match, opening_moves, random);
    return match;
  }
};

/// Plays game `index` of an arena. Its random choices depend only on `seed` and `index`.
/// `open(seeds)` returns a match whose opening has been played.
template <class Open, class A, class B>
ArenaGame play_arena_game(const Open& open, const A& a, const B& b, std::uint64_t seed, int index,
                          const Stop& stop) {
  const GameSeeds seeds = seeds_of_game(seed, index, open.has_secrets());
  auto match = open(seeds);
  const Player seat_of_a = index % 2;
  auto own_a = fresh_copy(a, seeds.players[seat_of_a]);
  auto own_b = fresh_copy(b, seeds.players[opponent(seat_of_a)]);
  ArenaGame game{.index = index};
  for (; !match.is_over(); ++game.moves) {
    const bool a_moves = match.to_move() == seat_of_a;
    try {
      a_moves ? match.play(choose_move(own_a, match.view(), stop))
              : match.play(choose_move(own_b, match.view(), stop));
    } catch (const std::exception& error) {
      stop.check();
      return {index, a_moves ? -1 : 1, game.moves, true,
              concat(a_moves ? 'a' : 'b', " forfeits: ", error.what())};
    }
    stop.check();  // A move from a stopped search must not count.
  }
  if (const auto winner = match.winner()) game.result = *winner == seat_of_a ? 1 : -1;
  game.reason = *match.reason();
  return game;
}

template <class Open, class A, class B>
ArenaResult run_arena(const Open& open, const A& a, const B& b, const ArenaSettings& settings,
                      const std::string& game) {
  ArenaLog arena_log(settings, game);
  std::mutex mutex;
  int next = 0;
  const int threads = settings.threads.value_or(core_count());
  run_on_threads(threads, settings.stop, [&](int, const Stop& stop) {
    std::unique_lock lock(mutex);
    while (next < settings.games && !arena_log.is_complete()) {
      const int index = next++;
      if (arena_log.has(index)) continue;
      lock.unlock();
      const ArenaGame played = play_arena_game(open, a, b, settings.seed, index, stop);
      lock.lock();
      arena_log.record(played);
      if (settings.on_progress) settings.on_progress(arena_log.finished());
    }
  });
  return arena_log.result();
}

}  // namespace detail

/// Plays pairs of games from random openings, colours swapped. A player is anything with
/// `choose(view)`, and is copied for each game. One that throws or plays an illegal move forfeits.
template <Game G, class A, class B>
ArenaResult arena(const G& game, const A& a, const B& b, ArenaSettings settings = {}) {
  if (!settings.opening_moves) {
    settings.opening_moves = HiddenGame<G> ? 0 : detail::default_opening_moves;
  }
  const detail::BasicMatchFactory<G> open{game, *settings.opening_moves};
  std::string start = "a game";
  if constexpr (NotatedGame<G>) start = game.format_state(BasicMatch<G>(game, 0).state());
  return detail::run_arena(open, a, b, settings, start);
}

}  // namespace games
