#include <algorithm>
#include <array>

#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/runtime/registry.hpp>

namespace games {

namespace {

/// In the order of `Algorithm`.
constexpr std::array builtin_algorithms = {"auto", "alphabeta", "minimax", "mcts", "random"};

bool has_alias(const GameEntry& game, const std::string& key) {
  return std::ranges::find(game.aliases, key, detail::name_key) != game.aliases.end();
}

}  // namespace

void Registry::add(GameEntry game) {
  const std::string key = detail::name_key(game.name);
  if (key.empty() || !game.open) throw InvalidOption("a game needs a name and a way to open it");
  for (const auto& other : games_) {
    if (detail::name_key(other->name) == key) {
      throw InvalidOption(detail::concat("there is a game called ", other->name, " already"));
    }
  }
  std::erase_if(game.aliases, [&](const std::string& alias) {
    const std::string alias_key = detail::name_key(alias);
    return alias_key.empty() || std::ranges::any_of(games_, [&](const auto& other) {
             return detail::name_key(other->name) == alias_key || has_alias(*other, alias_key);
           });
  });
  games_.push_back(std::make_shared<const GameEntry>(std::move(game)));
  std::ranges::sort(games_, {}, &GameEntry::name);
}

void Registry::remove(std::string_view name) {
  std::erase_if(games_, [name](const auto& game) { return game->name == name; });
}

std::vector<std::string> Registry::names() const {
  std::vector<std::string> all;
  all.reserve(games_.size());
  for (const auto& game : games_) all.push_back(game->name);
  return all;
}

std::shared_ptr<const GameEntry> Registry::find(std::string_view name) const {
  const auto exact = std::ranges::find(games_, name, &GameEntry::name);
  if (exact != games_.end()) return *exact;

  constexpr std::size_t longest_name = 1000;
  const std::string key = detail::name_key(name.substr(0, longest_name));
  for (const auto& game : games_) {
    if (detail::name_key(game->name) == key) return game;
  }
  std::vector<std::string> known = names();
  for (const auto& game : games_) {
    if (has_alias(*game, key)) return game;
    known.insert(known.end(), game->aliases.begin(), game->aliases.end());
  }
  throw InvalidOption(detail::concat(
      "unknown game ", detail::quote(name), '.', detail::suggestion(name, known),
      games_.empty() ? " There are none." : " Choose from: ", detail::join(names(), ", ")));
}

void Registry::add_algorithm(CustomAlgorithm algorithm) {
  const std::string& name = algorithm.name();
  // The command line splits a player's settings at spaces and commas, and reads a number as a
  // level, so such names would be ambiguous.
  if (name.find_first_of(" \t\r\n,=") != std::string::npos || detail::name_key(name).empty() ||
      detail::parse_integer(name)) {
    throw InvalidOption(detail::concat("an algorithm's name must be one word that is no number, ",
                                       "with no comma or '=', not ", detail::quote(name)));
  }
  for (const std::string& other : algorithms()) {
    if (detail::name_key(other) == detail::name_key(name)) {
      throw InvalidOption(detail::concat("there is an algorithm called ", other, " already"));
    }
  }
  custom_algorithms_.push_back(std::move(algorithm));
}

std::vector<std::string> Registry::algorithms() const {
  std::vector<std::string> all(builtin_algorithms.begin(), builtin_algorithms.end());
  for (const CustomAlgorithm& algorithm : custom_algorithms_) all.push_back(algorithm.name());
  return all;
}

EngineSettings Registry::with_algorithm(std::string_view name, EngineSettings settings) const {
  const std::size_t index = detail::choose_name("algorithm", name, algorithms());
  if (index < builtin_algorithms.size()) {
    settings.algorithm = static_cast<Algorithm>(index);
    settings.custom_algorithm.reset();
  } else {
    settings.algorithm = Algorithm::automatic;
    settings.custom_algorithm = custom_algorithms_[index - builtin_algorithms.size()];
  }
  return settings;
}

std::string algorithm_name(const EngineSettings& settings) {
  if (settings.custom_algorithm) return settings.custom_algorithm->name();
  return builtin_algorithms.at(static_cast<std::size_t>(settings.algorithm));
}

}  // namespace games
