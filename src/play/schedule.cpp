#include <algorithm>
#include <utility>

#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/core/threads.hpp>
#include <games/play/schedule.hpp>

#include "core/siphash.hpp"
#include "core/unicode.hpp"

namespace games::detail {

namespace {

constexpr std::size_t max_players = 256;
constexpr int max_games = 10'000'000;
constexpr int max_opening_moves = 1000;

void check_player_names(const std::vector<std::string>& names) {
  if (names.size() < 2 || names.size() > max_players) {
    throw InvalidOption(
        concat("a tournament takes from 2 to ", max_players, " players, not ", names.size()));
  }
  for (const std::string& name : names) {
    if (name.empty() || name != on_one_line(name)) {
      throw InvalidOption(
          concat("a player's name must be words with single spaces between, not ", quote(name)));
    }
    if (std::ranges::count(names, name) > 1) {
      throw InvalidOption(concat("two players are called ", quote(name)));
    }
  }
}

std::vector<std::array<int, 2>> pairings_of(const std::vector<std::string>& names,
                                            const std::optional<std::string>& gauntlet) {
  if (gauntlet && std::ranges::count(names, *gauntlet) == 0) {
    throw InvalidOption(concat("gauntlet: no player is called ", quote(*gauntlet), '.',
                               suggestion(*gauntlet, names)));
  }
  std::vector<std::array<int, 2>> pairings;
  for (int first = 0; first < std::ssize(names); ++first) {
    for (int second = first + 1; second < std::ssize(names); ++second) {
      if (!gauntlet || names[first] == gauntlet || names[second] == gauntlet) {
        pairings.push_back({first, second});
      }
    }
  }
  return pairings;
}

std::uint64_t hash_of_lines(const std::vector<std::string>& lines) {
  std::uint64_t hash = 0;
  for (const std::string& line : lines) {
    for (const char byte : line + '\n') hash = hash_of(hash, static_cast<unsigned char>(byte));
  }
  return hash;
}

}  // namespace

GameSeeds seeds_of_game(std::uint64_t arena_seed, int index, int round, bool has_secrets) {
  if (!has_secrets) {
    const std::uint64_t shared = hash_of(arena_seed, round);
    return {shared, shared, {hash_of(arena_seed, index, 0), hash_of(arena_seed, index, 1)}};
  }
  // SipHash, because `hash_of` can be inverted, and a player knows its own seed and the opening.
  enum Purpose : std::uint64_t { deal, opening, first_player, second_player };
  const auto seed = [&](Purpose purpose, int number) {
    return siphash(arena_seed, purpose, number);
  };
  return {seed(deal, index),
          seed(opening, round),
          {seed(first_player, index), seed(second_player, index)}};
}

Schedule::Schedule(std::vector<std::string> names, const TournamentSettings& settings,
                   GameFacts game)
    : names_(std::move(names)),
      game_(std::move(game)),
      seed_(settings.seed),
      openings_(settings.openings),
      opening_moves_(settings.opening_moves.value_or(openings_.empty() ? game_.opening_moves : 0)),
      max_moves_(settings.max_moves),
      clock_(settings.clock) {
  check_player_names(names_);
  pairings_ = pairings_of(names_, settings.gauntlet);
  const int most = max_games / static_cast<int>(pairings_.size()) / 2 * 2;
  if (settings.games < 2 || settings.games > most || settings.games % 2 != 0) {
    throw InvalidOption(concat("games are played in pairs: give an even number from 2 to ", most,
                               ", not ", settings.games));
  }
  size_ = settings.games * static_cast<int>(pairings_.size());
  if (opening_moves_ < 0 || opening_moves_ > max_opening_moves) {
    throw InvalidOption(
        concat("opening_moves must be from 0 to ", max_opening_moves, ", not ", opening_moves_));
  }
  if (max_moves_.value_or(1) < 1) throw InvalidOption("max_moves must be at least 1");
  check_thread_count(settings.threads.value_or(1));
  if (clock_) check_clock(*clock_);
}

std::array<int, 2> Schedule::players_of(int index) const {
  const auto& pairing = pairings_[pairing_of(index)];
  return {pairing[index % 2], pairing[1 - index % 2]};
}

ScheduledGame Schedule::game(int index) const {
  const int round = index / 2 / static_cast<int>(pairings_.size());
  return {index,
          players_of(index),
          seeds_of_game(seed_, index, round, game_.has_secrets),
          openings_.empty() ? "" : openings_[round % openings_.size()],
          opening_moves_,
          max_moves_,
          clock_};
}

std::string Schedule::describe(const std::string& label) const {
  std::string line =
      concat(game_.description, "; seed ", seed_, "; opening moves ", opening_moves_);
  if (!openings_.empty()) {
    line += concat("; openings ", openings_.size(), ", checksum ", hash_of_lines(openings_));
  }
  if (max_moves_) line += concat("; at most ", *max_moves_, " moves");
  if (clock_) line += concat("; clock ", clock_text(*clock_));
  return on_one_line(concat(line, "; ", label));
}

}  // namespace games::detail
