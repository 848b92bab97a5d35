// Registers a game in Python, from the `Description` of _game_class.py, and checks it.

#include "entry.hpp"

#include <map>

#include <games/runtime/describe.hpp>
#include <games/runtime/learning_models.hpp>
#include <games/testing/conformance.hpp>

#include "game.hpp"

namespace games::python {

namespace {

/// Opens the matches of one class. Matches with equal options share their rules, so that their
/// states can be compared, and one engine can play them all.
class PythonGameOpener {
 public:
  explicit PythonGameOpener(py::object description) : description_(std::move(description)) {}

  OpenedMatch open(OptionReader& options, const Setup& setup) {
    const WithGil gil;
    const std::shared_ptr<PythonRules> rules = rules_for(options);
    if (description_.attr("loops").cast<bool>()) {
      return open_match<PythonExpert>(LoopingPythonGame(rules), options, setup);
    }
    return open_match<PythonExpert>(PythonGame(rules), options, setup);
  }

 private:
  std::shared_ptr<PythonRules> rules_for(OptionReader& options) {
    py::dict texts;
    for (const py::handle name : description_.attr("options")) {
      const auto option = name.cast<std::string>();
      options.texts(option);  // It settles the option as it was given.
      const auto* items = std::get_if<OptionValue::List>(&options.values().at(option).value);
      const auto count = items != nullptr ? std::optional(items->size()) : std::nullopt;
      texts[name] = py::make_tuple(options.optional_text(option), count);
    }
    try {
      const py::dict read = call(description_.attr("read_options"), texts);
      std::string key;
      for (const auto& [name, value] : to_options(read)) {
        options.settle(name, value);
        key += value.to_string() + '\n';
      }
      if (auto known = opened_[key].lock()) return known;
      const auto made = shared_across_threads(
          std::make_unique<PythonRules>(call(description_.attr("make"), read)));
      std::erase_if(opened_, [](const auto& entry) { return entry.second.expired(); });
      // Another thread may have made the same rules while Python ran.
      const auto kept = opened_.try_emplace(key, made).first->second.lock();
      return kept ? kept : made;
    } catch (const py::error_already_set& error) {
      if (!error.matches(py::module_::import("sixgames._errors").attr("InvalidOption")))
        throw RulesException{error};
      throw InvalidOption(to_text(py::str(error.value())));
    }
  }

  py::object description_;
  std::map<std::string, std::weak_ptr<PythonRules>> opened_;
};

GameEntry entry_for(const py::object& description) {
  const auto opener = shared_across_threads(std::make_unique<PythonGameOpener>(description));
  GameEntry entry{.name = to_text(description.attr("name")),
                  .title = to_text(description.attr("title")),
                  .rules = to_text(description.attr("rules")),
                  .opening_moves = description.attr("opening_moves").cast<int>(),
                  .open = [opener](OptionReader& options, const Setup& setup) {
                    return opener->open(options, setup);
                  }};
  if (description.attr("has_board").cast<bool>())
    entry.display = describe_display<PythonGame, LoopingPythonGame>();
  if (description.attr("observes").cast<bool>())
    entry.learning = describe_learning<PythonGame, LoopingPythonGame>();
  return entry;
}

void register_python_game(const py::object& description,
                          const std::optional<std::string>& replaced) {
  Registry changed = registry();
  if (replaced) changed.remove(*replaced);
  changed.add(entry_for(description));
  std::swap(registry(), changed);
}

template <class G>
void check_if_of_type(const Match& match, ConformanceSettings settings) {
  const G* game = match.get_if<G>();
  if (game == nullptr) return;
  settings.reads_positions = game->rules().template ask<bool>("reads_positions");
  check_conformance(*game, settings);
  game->rules().template ask<py::object>("check_by_playing", settings.games, settings.seed);
  if (match.game().display) check_display(*game, settings);
  if (match.game().learning) check_encoding(*game, settings);
}

void check_python_game(const py::object& description, const py::dict& options,
                       const std::vector<std::uint64_t>& perft, int games, int search_depth,
                       std::uint64_t seed) {
  Registry alone;
  alone.add(entry_for(description));
  const Match match(alone.names().front(), to_options(options), {}, alone);
  const ConformanceSettings settings{
      .perft = perft, .games = games, .search_depth = search_depth, .seed = seed};
  check_if_of_type<PythonGame>(match, settings);
  check_if_of_type<LoopingPythonGame>(match, settings);
}

}  // namespace

MatchState with_python_value(const MatchState& like, py::handle value) {
  const auto* game = like.get_if<PythonGame>();
  if (game == nullptr) game = like.get_if<LoopingPythonGame>();
  if (game == nullptr) throw InvalidOption(like.name() + " is not a game in Python");
  return like.with(game->rules().state_of(value));
}

void bind_python_game(py::module_& module) {
  module.def("register_python_game", register_python_game);
  module.def("check_python_game", check_python_game);
}

}  // namespace games::python
