#include <algorithm>

#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/runtime/registry.hpp>

namespace games {

void Registry::add(GameEntry game) {
  const std::string key = detail::name_key(game.name);
  if (key.empty() || !game.open) throw InvalidOption("a game needs a name and a way to open it");
  for (const auto& other : games_) {
    if (detail::name_key(other->name) == key) {
      throw InvalidOption(detail::concat("there is a game called ", other->name, " already"));
    }
  }
  games_.push_back(std::make_shared<const GameEntry>(std::move(game)));
  std::ranges::sort(games_, {}, &GameEntry::name);
}

std::vector<std::string> Registry::names() const {
  std::vector<std::string> all;
  all.reserve(games_.size());
  for (const auto& game : games_) all.push_back(game->name);
  return all;
}

std::shared_ptr<const GameEntry> Registry::find(std::string_view name) const {
  const auto exact = std::ranges::find(games_, name, &GameEntry::name);
  return exact != games_.end() ? *exact : games_[detail::choose_name("game", name, names())];
}

}  // namespace games
