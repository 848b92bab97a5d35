// The registry of games, and what each declares in its entry.

#include <cstring>
#include <memory>
#include <vector>

#include <games/core/text.hpp>
#include <games/runtime/match.hpp>

#include "support.hpp"

namespace games::python {

namespace {

/// pybind11 cannot hold a pointer to a constant.
struct Entry {
  std::shared_ptr<const GameEntry> game;
};

template <class T>
auto getter(T GameEntry::* member) {
  return [member](const Entry& entry) { return *entry.game.*member; };
}

/// Without those that a later game has taken as its name.
std::vector<std::string> aliases_of(const Entry& entry) {
  std::vector<std::string> aliases = entry.game->aliases;
  std::erase_if(aliases, [&](const auto& alias) { return registry().find(alias) != entry.game; });
  return aliases;
}

std::optional<std::string> secret_noun(const Entry& entry) {
  const auto& dealer = entry.game->secret_dealer;
  return dealer ? std::optional(dealer->noun) : std::nullopt;
}

const SecretDealer& dealer_of(const Match& match) {
  const GameEntry& game = match.game();
  const auto& dealer = game.secret_dealer;
  if (dealer && dealer->list && dealer->draw && game.secret_option) return *dealer;
  throw InvalidOption(detail::concat(
      game.name, "'s entry needs a secret_option, and a secret_dealer with list and draw"));
}

void register_game(const py::capsule& entry) {
  const char* tag = entry.name() == nullptr ? "something else" : entry.name();
  if (std::strcmp(tag, game_entry_tag) != 0) {
    throw InvalidOption(
        detail::concat("the game was built for ", tag, ", but this is ", game_entry_tag));
  }
  registry().add(*entry.get_pointer<GameEntry>());
}

}  // namespace

void bind_registry(py::module_& module) {
  module.def("names", [] { return registry().names(); });
  module.def("register", register_game);

  py::class_<Entry>(module, "GameEntry")
      .def(py::init([](const py::str& name) { return Entry{registry().find(to_text(name))}; }))
      .def("name", getter(&GameEntry::name))
      .def("title", getter(&GameEntry::title))
      .def("rules", getter(&GameEntry::rules))
      .def("aliases", aliases_of)
      .def("has_secrets", getter(&GameEntry::has_secrets))
      .def("has_chance", getter(&GameEntry::has_chance))
      .def("optional_integers", getter(&GameEntry::optional_integers))
      .def("secret_option", getter(&GameEntry::secret_option))
      .def("secret_noun", secret_noun);

  module.def("max_moves", [](const Match& match) {
    return match.game().max_moves ? match.game().max_moves(match) : std::nullopt;
  });
  // These copy the match, as they read it without the GIL.
  module.def("list_secrets", [](Match match, std::size_t limit) {
    return interruptible(
        {}, [&](const Stop& stop) { return dealer_of(match).list(match, limit, stop); });
  });
  module.def("draw_secret", [](Match match, std::uint64_t seed) {
    return interruptible(
        {}, [&](const Stop& stop) { return dealer_of(match).draw(match, seed, stop); });
  });
}

}  // namespace games::python
