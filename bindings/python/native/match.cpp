#include <mutex>

#include <pybind11/stl/filesystem.h>

#include <games/runtime/match.hpp>

#include "runtime/record.hpp"
#include "support.hpp"

namespace games::python {

namespace {

/// A list of integers becomes a tuple, such as `(13, 21)`. Any other list becomes a Python list.
py::object from_option(const OptionValue& option) {
  if (const auto* flag = std::get_if<bool>(&option.value)) return py::bool_(*flag);
  if (const auto* number = std::get_if<std::int64_t>(&option.value)) return py::int_(*number);
  if (const auto* text = std::get_if<std::string>(&option.value)) return py::str(*text);
  const auto* items = std::get_if<OptionValue::List>(&option.value);
  if (items == nullptr) return py::none();
  py::list list;
  for (const OptionValue& item : *items) list.append(from_option(item));
  const bool numbers =
      !items->empty() && std::holds_alternative<std::int64_t>(items->front().value);
  return numbers ? py::object(py::tuple(list)) : py::object(list);
}

using TimeRow = std::tuple<double, double, double, bool>;

std::optional<TimeRow> time_left_of(const Match& match) {
  const auto& time = match.time_left();
  if (!time) return std::nullopt;
  return TimeRow{time->seconds, time->increment, time->opponent_seconds, time->per_move};
}

void set_time_left(Match& match, const std::optional<TimeRow>& row) {
  const auto [seconds, increment, opponent_seconds, per_move] = row.value_or(TimeRow{});
  match.set_time_left(row ? std::optional(TimeLeft{seconds, increment, opponent_seconds, per_move})
                          : std::nullopt);
}

/// A game in Python lets other threads run in the middle of a move, so the GIL alone does not keep
/// two of them from changing one match at once.
std::unique_lock<std::recursive_mutex> lock_for_changing() {
  static auto& changing = *new std::recursive_mutex();
  std::unique_lock lock(changing, std::try_to_lock);
  if (!lock) {
    const WithoutGil unlocked;
    lock.lock();
  }
  return lock;
}

Match open_match(const py::str& name, const py::dict& options,
                 const std::optional<py::str>& position, std::optional<std::uint64_t> seed) {
  return interruptible(
      {}, [name = to_text(name), options = to_options(options), seed,
           position = to_optional_text(position), games = registry()](const Stop& stop) {
        return Match(name, options, {position, seed, stop}, games);
      });
}

Match from_record(std::string_view bytes) {
  return interruptible({}, [bytes, games = registry()](const Stop& stop) {
    return Match::from_record(bytes, games, stop);
  });
}

void save(const Match& match, const std::filesystem::path& path) {
  interruptible({}, [&path, copy = match](const Stop& stop) { copy.save(path, stop); });
}

Match load(const std::filesystem::path& path) {
  return interruptible(
      {}, [&path, games = registry()](const Stop& stop) { return Match::load(path, games, stop); });
}

}  // namespace

py::dict from_options(const Options& values) {
  py::dict options;
  for (const auto& [name, value] : values) options[py::str(name)] = from_option(value);
  return options;
}

py::dict from_pieces(const std::vector<Stack>& stacks) {
  py::dict pieces;
  for (const auto& [cell, owners] : stacks) pieces[py::str(cell)] = py::tuple(py::cast(owners));
  return pieces;
}

void bind_match(py::module_& module) {
  // Short calls hold the GIL, so threads can safely share a match.
  py::class_<Match>(module, "Match")
      .def(py::init(&open_match))
      .def("copy", [](const Match& match) { return match; })
      .def("name", &Match::name)
      .def("options", [](const Match& match) { return from_options(match.options()); })
      .def("seed", &Match::seed)
      .def("legal_moves", [](const Match& match) { return to_list(match.legal_moves()); })
      .def("is_legal",
           [](const Match& match, const py::str& move) { return match.is_legal(to_text(move)); })
      .def("play",
           [](Match& match, const py::str& move) {
             const auto lock = lock_for_changing();
             const Event event = match.play(to_text(move));
             return std::pair(event.taken, event.answer);
           })
      .def("undo",
           [](Match& match) {
             const auto lock = lock_for_changing();
             match.undo();
           })
      .def("position", &Match::position)
      .def("pieces", [](const Match& match) { return from_pieces(match.pieces()); })
      .def("move_count", &Match::move_count)
      .def("history",
           [](const Match& match, std::size_t first) { return to_list(match.history_from(first)); })
      .def("to_move", &Match::to_move)
      .def("winner", &Match::winner)
      .def("reason", &Match::reason)
      .def("diagram", &Match::diagram)
      .def("player_name", &Match::player_name)
      .def("view", &Match::view)
      .def("viewer", &Match::viewer)
      .def("time_left", time_left_of)
      .def("set_time_left", set_time_left)
      .def("record", &Match::record)
      .def("save", save)
      .def_static("from_record", from_record)
      .def_static("load", load);

  module.def("comments_before_heading", games::detail::comments_before_heading);
  module.def("plain_options",
             [](const py::dict& options) { return from_options(to_options(options)); });
  module.def("perft", [](Match match, int depth, const std::optional<Stop>& user_stop) {
    return interruptible(user_stop, [&](const Stop& stop) { return perft(match, depth, stop); });
  });
}

}  // namespace games::python
