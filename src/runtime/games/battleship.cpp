#include "runtime/games/russian/battleship.hpp"

#include <games/engines/battleship.hpp>
#include <games/engines/battleship/puzzle.hpp>
#include <games/rules/battleship/display.hpp>
#include <games/rules/battleship/encoding.hpp>
#include <games/runtime/battleship.hpp>
#include <games/runtime/describe.hpp>
#include <games/runtime/learning_models.hpp>

#include "runtime/games/battleship_options.hpp"
#include "runtime/games/entry.hpp"

namespace games::detail {

using games::battleship::Fleet;

games::battleship::Options read_battleship_options(OptionReader& options) {
  games::battleship::Options sea{.width = options.optional_integer("width"),
                                 .height = options.optional_integer("height"),
                                 .mask = options.optional_text("mask"),
                                 .numbers = options.flag("numbers", true),
                                 .shoot_again = options.flag("shoot_again", true)};
  const auto lengths = options.integers("ships", {sea.ships.begin(), sea.ships.end()});
  sea.ships.clear();
  for (const std::int64_t length : lengths) {
    if (!std::in_range<int>(length))
      throw InvalidOption(concat("ships: ", length, " is out of range"));
    sea.ships.push_back(static_cast<int>(length));
  }
  if (sea.mask) {
    // Rows may come as a list or as lines; a record needs them on one line.
    const std::string rows = join(split(fold(*sea.mask), " \t"), "");
    sea.mask = join(split(rows, "/|\r\n"), "/");
    options.settle("mask", *sea.mask);
  }
  return sea;
}

games::battleship::ClueKind read_clue_kind(std::string_view name) {
  return static_cast<games::battleship::ClueKind>(
      choose_name("clues", name, {"numbers", "tallies", "magazine"}));
}

games::battleship::Difficulty read_difficulty(std::string_view name) {
  return static_cast<games::battleship::Difficulty>(
      choose_name("difficulty", name, {"easy", "medium", "hard"}));
}

games::battleship::PuzzleMode read_puzzle_mode(std::string_view name) {
  return static_cast<games::battleship::PuzzleMode>(
      choose_name("mode", name, {"mark", "shoot", "advise"}));
}

namespace {

std::array<std::optional<Fleet>, 2> read_fleets(OptionReader& options) {
  const auto texts = options.texts("fleets");
  if (!texts.empty() && texts.size() != 2) {
    throw InvalidOption("fleets must list two: player 0's and player 1's, each a fleet or none");
  }
  std::array<std::optional<Fleet>, 2> fleets;
  for (std::size_t player = 0; player < texts.size(); ++player) {
    try {
      if (texts[player]) fleets[player] = Fleet::parse(*texts[player]);
    } catch (const ParseError& error) {
      throw InvalidOption(concat("player ", player, "'s fleet: ", error.what()));
    }
  }
  return fleets;
}

OpenedMatch open_battleship(OptionReader& options, const Setup& setup) {
  const Battleship game(read_battleship_options(options));
  const auto given = read_fleets(options);
  OpenedMatch match = open_match<BattleshipExpert>(
      game, options, setup, [given](const Battleship& rules, Random& random, const Stop& stop) {
        return rules.deal(random, given, stop);
      });

  const auto& state = match.get_if<BasicMatch<Battleship>>()->state();
  OptionValue::List fleets;
  for (const Player player : {0, 1}) {
    const Fleet fleet{state.ships[player]};
    if (given[player].value_or(fleet) != fleet) {
      throw InvalidOption(concat("player ", player, "'s fleet is not the one in the position"));
    }
    fleets.emplace_back(fleet.to_string());
  }
  options.settle("fleets", fleets);
  options.settle("width", *game.options().width);
  options.settle("height", *game.options().height);
  return match;
}

const Battleship::Options& sea_of(const Match& match) {
  const auto* game = match.get_if<Battleship>();
  if (game == nullptr) throw InvalidOption(concat(match.name(), " has no fleets to deal"));
  return game->options();
}

std::vector<std::string> list_fleets(const Match& match, std::size_t limit, const Stop& stop) {
  const auto sea = games::battleship::Puzzle::empty(sea_of(match), stop);
  std::vector<std::string> fleets;
  for (const Fleet& fleet : sea.solutions(static_cast<std::int64_t>(limit), stop)) {
    fleets.push_back(fleet.to_string());
  }
  return fleets;
}

std::string draw_fleet(const Match& match, std::uint64_t seed, const Stop& stop) {
  return games::battleship::random_fleet(seed, sea_of(match), stop).to_string();
}

std::string choose_hard_fleet(const Match& match, std::uint64_t seed, const Stop& stop) {
  return games::battleship::hard_fleet(seed, sea_of(match), stop).to_string();
}

std::array<std::string, 2> draw_fitting_fleets(const Match& match,
                                               const std::vector<AnsweredMove>& shots,
                                               std::uint64_t seed, const Stop& stop) {
  const auto empty = games::battleship::Puzzle::empty(sea_of(match), stop);
  std::array seas = {empty, empty};
  Player target = 1;
  for (const auto& [cell, answer] : shots) {
    seas[target] = seas[target].after(cell, answer, stop);
    if (answer.starts_with("miss") || !sea_of(match).shoot_again) target = opponent(target);
  }
  Random random(seed);
  const auto fitting = [&](const games::battleship::Puzzle& sea) {
    Battleship::View view{};
    view.marks = {empty.clues().marks, sea.clues().marks};
    return Fleet{match.get_if<Battleship>()->imagine(view, random, stop).ships[1]}.to_string();
  };
  return {fitting(seas[0]), fitting(seas[1])};
}

std::string how_to_hide_ships(const Match& match) {
  return concat("hide ships of lengths ", join(sea_of(match).ships, " "),
                ": straight, and not touching.\nWrite their ends");
}

/// Each player shoots at a cell at most once.
std::optional<std::uint64_t> max_shots(const Match& match) {
  const auto* game = match.get_if<Battleship>();
  if (game == nullptr) return std::nullopt;
  return 2 * *game->options().width * *game->options().height;
}

}  // namespace

template <>
GameEntry builtin_entry<BattleshipExpert>() {
  return {
      .name = "battleship",
      .title = "Battleship with Minesweeper numbers",
      .rules =
          "Each player hides a fleet: by default one ship of 4 cells, two of 3, three of 2 and "
          "four of 1. Ships are straight and do not touch, even at a corner. A shot names a cell "
          "(b7). The answer is 'hit', 'sunk', or 'miss n', where n counts the ship cells among the "
          "eight neighbours, hit and sunk ones included. After a hit or a sinking you shoot again. "
          "The first to sink the whole fleet wins.",
      .opening_moves = 0,
      .secret_option = "fleets",
      .open = open_battleship,
      .learning = describe_learning<Battleship>(),
      .aliases = {"battleships", "bimaru", "морской бой"},
      .has_secrets = true,
      .has_chance = true,
      .max_moves = max_shots,
      .secret_dealer = SecretDealer{.noun = "fleet",
                                    .list = list_fleets,
                                    .draw = draw_fleet,
                                    .instructions = how_to_hide_ships,
                                    .draw_hard = choose_hard_fleet,
                                    .draw_fitting = draw_fitting_fleets},
      .colours = {{"*", "cyan"}, {"x", "bold yellow"}, {"#", "bold red"}},
      .display = describe_display<Battleship>(),
      .option_help = {{"width", "From 1 to 16."},
                      {"height", "From 1 to 16."},
                      {"mask",
                       "A sea of any shape, as rows joined by / with . for sea and ~ for land."},
                      {"numbers", "A miss counts the ship cells around it."},
                      {"shoot_again", "A hit earns another shot."},
                      {"ships", "Their lengths."}},
      .score_help = "A score of -9 means that the shooter can expect 9 more misses.",
      .translations = {{"ru", battleship_in_russian()}}};
}

}  // namespace games::detail

namespace games::battleship {

Puzzle puzzle(const Match& match) {
  const Match view = match.view(match.viewer());
  const auto* game = view.get_if<Battleship>();
  if (game == nullptr) {
    throw InvalidOption(detail::concat("only Battleship has a puzzle, and this is ", match.name()));
  }
  return Puzzle(game->clues(*view.get_if<Battleship::View>()));
}

}  // namespace games::battleship
