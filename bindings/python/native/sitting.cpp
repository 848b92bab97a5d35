// What the notebook's board and the terminal show a person who plays.

#include <games/runtime/sitting.hpp>

#include "runtime/narration.hpp"
#include "runtime/secrets.hpp"
#include "support.hpp"

namespace games::python {

namespace {

using Seat = std::optional<Player>;

py::list move_rows(const std::vector<ListedMove>& moves) {
  return to_list(moves, [](const ListedMove& listed) {
    return py::make_tuple(listed.name, listed.move, listed.outcome);
  });
}

py::dict screen_of(const Sitting& sitting) {
  using namespace py::literals;
  const SittingScreen screen = sitting.screen();
  const py::list moves = to_list(screen.moves, [](const ListedMove& listed) {
    return py::dict("name"_a = listed.name, "move"_a = listed.move, "outcome"_a = listed.outcome);
  });
  return py::dict(
      "picture"_a = screen.picture, "narrow_picture"_a = screen.narrow_picture,
      "prompt"_a = screen.prompt, "buttons"_a = screen.buttons, "entry"_a = screen.entry,
      "advice"_a = screen.advice, "can_undo"_a = screen.can_undo, "can_hint"_a = screen.can_hint,
      "can_resign"_a = screen.can_resign, "moves"_a = moves, "status"_a = screen.status,
      "is_covered"_a = screen.is_covered, "moves_shown"_a = screen.moves_shown,
      "sides"_a = screen.sides, "rules"_a = screen.rules, "review_graph"_a = screen.review_graph,
      "review_summary"_a = screen.review_summary);
}

Sitting open_sitting(const py::str& name, const py::dict& options,
                     const std::optional<py::str>& position, std::optional<std::uint64_t> seed,
                     Seat side, int level) {
  return interruptible(
      {}, [=, name = to_text(name), options = to_options(options),
           position = to_optional_text(position), games = registry()](const Stop& stop) {
        return Sitting(name, options, {position, seed, stop}, {side, level}, games);
      });
}

/// Wraps a member function of `Sitting` that takes one text.
auto with_text(void (Sitting::*member)(std::string_view)) {
  return [member](Sitting& sitting, const py::str& text) { (sitting.*member)(to_text(text)); };
}

void bind_narration(py::module_& module) {
  module.def("status", [](const Match& match) { return detail::status(match); });
  module.def("seat_name", [](const Match& match, Seat person, Player player) {
    return detail::seat_name(match, {person}, player);
  });
  module.def("outcome_text", [](std::uint64_t taken, const std::optional<std::string>& answer) {
    return detail::outcome_text({taken, answer});
  });
  module.def("listed_moves", [](const Match& match, Seat person) {
    return move_rows(detail::listed_moves(match, {person}));
  });
  module.def("board_text", [](const Match& match, Seat person, Seat resigned, Player viewer) {
    return detail::board_text(match, {person, resigned}, viewer);
  });
  module.def("rules_paragraphs",
             [](const Match& match) { return detail::rules_paragraphs(match); });
  module.def("variant_on_offer", [](const Match& match) -> py::object {
    const SuggestedVariant* variant = detail::variant_on_offer(match);
    if (variant == nullptr) return py::none();
    py::dict options;
    for (const auto& [name, value] : variant->options) options[py::str(name)] = value.to_string();
    return py::make_tuple(variant->advice, options);
  });
  module.def("with_engines_secret", [](const Match& match, Player engine, int level,
                                       const Match& dealt, const py::dict& given) {
    return interruptible({}, [=, given = to_options(given)](const Stop& stop) {
      return detail::with_engines_secret(match, engine, level, dealt, given, stop);
    });
  });
}

}  // namespace

void bind_sitting(py::module_& module) {
  bind_narration(module);
  py::class_<Sitting>(module, "Sitting")
      .def(py::init(&open_sitting))
      .def_static("of_match", [](const Match& match, Seat side,
                                 int level) { return Sitting(match, {side, level}); })
      .def("match", [](const Sitting& sitting) { return sitting.match(); })
      .def("side", [](const Sitting& sitting) { return sitting.settings().side; })
      .def("level", [](const Sitting& sitting) { return sitting.settings().level; })
      .def("game_number", &Sitting::game_number)
      .def("screen", screen_of)
      .def("click", with_text(&Sitting::click))
      .def("lift", with_text(&Sitting::lift))
      .def("drag", [](Sitting& sitting, const py::str& from,
                      const py::str& to) { sitting.drag(to_text(from), to_text(to)); })
      .def("press", with_text(&Sitting::press))
      .def("type", with_text(&Sitting::type))
      .def("play",
           [](Sitting& sitting, const py::str& move) {
             const Event event = sitting.play(to_text(move));
             return std::pair(event.taken, event.answer);
           })
      .def("undo", &Sitting::undo)
      .def("go_back_to", &Sitting::go_back_to)
      .def("step_to", &Sitting::step_to)
      .def("hint", &Sitting::hint)
      .def("resign", &Sitting::resign)
      .def("new_game", &Sitting::new_game)
      .def("set_level", &Sitting::set_level)
      .def("set_side", &Sitting::set_side)
      .def("request",
           [](const Sitting& sitting) -> py::object {
             const auto request = sitting.request();
             if (!request) return py::none();
             return py::make_tuple(request->number, request->view, request->is_hint);
           })
      .def("review_request", &Sitting::review_request)
      .def("answer",
           [](Sitting& sitting, std::uint64_t number, const std::optional<py::str>& move) {
             sitting.answer(number, to_optional_text(move));
           });
}

}  // namespace games::python
