// The registry of games and algorithms, and what each game declares in its entry.

#include <memory>
#include <vector>

#include <games/core/text.hpp>
#include <games/runtime/match.hpp>

#include "support.hpp"

namespace games::python {

namespace {

/// This wrapper is needed because pybind11 cannot use `shared_ptr<const T>` as a holder.
struct Entry {
  std::shared_ptr<const GameEntry> game;
};

template <class T>
auto getter(T GameEntry::* member) {
  return [member](const Entry& entry) { return *entry.game.*member; };
}

/// Leaves out any alias that a game registered later uses as its name.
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

std::optional<std::string> secret_instructions(const Match& match) {
  const auto& dealer = match.game().secret_dealer;
  if (!dealer || !dealer->instructions || !match.game().secret_option) return std::nullopt;
  return dealer->instructions(match);
}

py::dict colours_of(const Entry& entry) {
  py::dict colours;
  for (const auto& [symbols, colour] : entry.game->colours) colours[py::str(symbols)] = colour;
  return colours;
}

void register_capsule(const py::capsule& capsule) {
  const std::string_view tag = capsule.name() == nullptr ? "something else" : capsule.name();
  if (tag == game_entry_tag) {
    registry().add(*capsule.get_pointer<GameEntry>());
  } else if (tag == algorithm_tag) {
    registry().add_algorithm(*capsule.get_pointer<CustomAlgorithm>());
  } else {
    throw InvalidOption(
        detail::concat("the extension was built for ", tag, ", but this is ", game_entry_tag));
  }
}

}  // namespace

void bind_registry(py::module_& module) {
  module.def("names", [] { return registry().names(); });
  module.def("algorithms", [] { return registry().algorithms(); });
  module.def("register", register_capsule);
  module.def("unregister", [](const py::str& name) { registry().remove(to_text(name)); });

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
      .def("secret_noun", secret_noun)
      .def("colours", colours_of);

  module.def("secret_instructions", secret_instructions);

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
