#include "rules.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include <games/core/moves.hpp>
#include <games/core/text.hpp>
#include <games/play/engine_evaluator.hpp>

namespace games::python {

namespace {

/// Null if the game does not have it.
py::object method_of(const py::object& adapter, const char* name) {
  py::object method = py::getattr(adapter.attr("game"), name, py::none());
  return PyCallable_Check(method.ptr()) != 0 ? method : py::object();
}

std::uint32_t next_game_number() {
  static std::uint32_t count = 0;
  return ++count;
}

/// FNV-1a. A move has the same key in every process, so that a seed gives the same search.
std::uint32_t first_key_for(std::string_view text) {
  std::uint32_t key = 2'166'136'261;
  for (const char byte : text) key = (key ^ static_cast<unsigned char>(byte)) * 16'777'619;
  return key;
}

std::string loosely_spelt(std::string_view move) {
  std::string text = detail::fold(move);
  std::ranges::replace(text, '_', ' ');
  return detail::join(detail::split(text, " "), " ");
}

}  // namespace

PythonRules::PythonRules(py::object adapter)
    : adapter_(std::move(adapter)),
      to_move_(method_of(adapter_, "to_move")),
      list_moves_(method_of(adapter_, "moves")),
      after_(method_of(adapter_, "after")),
      winner_(method_of(adapter_, "winner")),
      evaluate_(method_of(adapter_, "evaluate")),
      taken_(method_of(adapter_, "taken")),
      is_quiet_(method_of(adapter_, "is_quiet")),
      do_nothing_(adapter_.attr("do_nothing")),
      number_(next_game_number()) {}

PythonState PythonRules::state_of(py::handle value) {
  return guarded([&] { return stored(value, "start"); });
}

PythonState PythonRules::after(const PythonState& state, PythonMove move) {
  return guarded([&] {
    StateRecord::Edge& edge = edge_of(state, move);
    if (PythonState known = edge.child != 0 ? state_store::find(edge.child) : PythonState()) {
      // Other threads and Ctrl-C get their turn only when some Python code runs.
      if (++moves_recalled_ % 1024 == 0) call_directly(do_nothing_, {});
      return known;
    }
    const StateRecord& record = state.record();
    // The first few moves are made with more care, to find the usual mistakes.
    constexpr std::uint64_t carefully_made = 32;
    const py::object value =
        ++moves_made_ <= carefully_made
            ? call(adapter_.attr("careful_after"), argument(state), argument(move))
            : call_directly(after_, {record.value, argument(move).ptr()});
    check_unchanged(record, "after");
    PythonState next = stored(value, "after");
    edge.child = next.record().id;
    return next;
  });
}

std::uint64_t PythonRules::taken(const PythonState& state, PythonMove move) {
  if (!taken_) return 0;
  return guarded([&] {
    StateRecord::Edge& edge = edge_of(state, move);
    if (edge.taken < 0) {
      const py::object count = call_directly(taken_, {state.record().value, argument(move).ptr()});
      const Py_ssize_t number =
          PyIndex_Check(count.ptr()) != 0 ? PyNumber_AsSsize_t(count.ptr(), nullptr) : -1;
      if (number < 0 || number > INT32_MAX) refuse("no_count", "taken", count);
      edge.taken = static_cast<std::int32_t>(number);
    }
    return static_cast<std::uint64_t>(edge.taken);
  });
}

bool PythonRules::is_quiet(const PythonState& state, PythonMove move) {
  if (!is_quiet_) return taken(state, move) == 0;
  return guarded([&] {
    return static_cast<bool>(
        py::bool_(call_directly(is_quiet_, {state.record().value, argument(move).ptr()})));
  });
}

Score PythonRules::evaluate(const PythonState& state) {
  if (!evaluate_) return 0;
  return guarded([&] {
    const py::object score = call_directly(evaluate_, {state.record().value});
    check_unchanged(state.record(), "evaluate");
    const double pieces = PyFloat_AsDouble(score.ptr());
    if (pieces == -1 && PyErr_Occurred() != nullptr) {
      PyErr_Clear();
      refuse("no_number", "evaluate", score);
    }
    if (std::isnan(pieces)) refuse("no_number", "evaluate", score);
    return detail::to_score(pieces);
  });
}

std::string PythonRules::format_move(PythonMove move) {
  return guarded([&] { return std::string(moves_.at(move).text); });
}

// Every legal move of every living state has a key, so a text that has none is illegal.
PythonMove PythonRules::parse_move(std::string_view text) {
  const WithGil gil;
  for (std::uint32_t key = first_key_for(text); moves_.contains(PythonMove{key}); ++key) {
    if (moves_.at(PythonMove{key}).text == text) return PythonMove{key};
  }
  const std::string wanted = loosely_spelt(text);
  for (const auto& [key, known] : moves_) {
    if (loosely_spelt(known.text) == wanted) return key;
  }
  throw IllegalMove(detail::quote(text) + " is illegal");
}

PythonState PythonRules::parse_state(std::string_view text) {
  const WithGil gil;
  try {
    return ask_state("parse_state", py::bytes(text).attr("decode")("utf-8", "replace"));
  } catch (const RulesException& thrown) {
    if (!thrown.error.matches(py::module_::import("sixgames._errors").attr("ParseError"))) throw;
    throw ParseError(to_text(py::str(thrown.error.value())));
  }
}

Shapes PythonRules::shapes() {
  return guarded([&] {
    if (!shapes_) number_actions();
    return *shapes_;
  });
}

int PythonRules::action_of(PythonMove move) {
  return guarded([&] {
    const MoveText& known = moves_.at(move);
    if (known.action == no_action) refuse("unlisted_move", "all_moves", known.object);
    return known.action;
  });
}

PythonMove PythonRules::move_of(int action) {
  const WithGil gil;
  return actions_.at(action);
}

void PythonRules::observe(const PythonState& state, Player player, std::span<std::int8_t> planes) {
  const auto copy = [planes](const py::object& bytes) {
    const auto entries = bytes.cast<std::string_view>();
    std::memcpy(planes.data(), entries.data(), std::min(planes.size(), entries.size()));
  };
  ask_with(copy, "observe", state, player);
}

PythonState PythonRules::stored(py::handle value, const char* source) {
  const Digest digest = checked_digest(value, source);
  std::unique_ptr<StateRecord> record;
  while (true) {
    const state_store::Search search = state_store::find_equal(number_, digest.hash, value);
    if (search.found) return search.found;
    has_weak_hash_ = has_weak_hash_ || search.met_other_with_digest;
    if (!record) record = described(value, digest);
    // Another thread may have added an equal state while Python ran.
    if (state_store::records_added() != search.added_before) continue;
    // The searches trust a hash, so where digests are not unique, each new state gets its own.
    record->hash = has_weak_hash_ ? hash_of(digest.hash, search.added_before) : digest.hash;
    return state_store::add(std::move(record));
  }
}

std::unique_ptr<StateRecord> PythonRules::described(py::handle value, const Digest& digest) {
  auto record = std::make_unique<StateRecord>();
  record->value = value.ptr();
  record->digest = digest.hash;
  record->is_plain = digest.is_plain;
  record->game = number_;
  record->mover = player_in(call_directly(to_move_, {value.ptr()}), "to_move", value);

  py::object moves = call_directly(list_moves_, {value.ptr()});
  if (!PyList_CheckExact(moves.ptr()) && !PyTuple_CheckExact(moves.ptr())) {
    moves = call(adapter_.attr("as_list_of_moves"), moves);
  }
  detail::check_listable(PySequence_Fast_GET_SIZE(moves.ptr()));
  record->edges.reserve(PySequence_Fast_GET_SIZE(moves.ptr()));
  for (Py_ssize_t i = 0; i < PySequence_Fast_GET_SIZE(moves.ptr()); ++i) {
    record->edges.push_back({key_of(PySequence_Fast_GET_ITEM(moves.ptr(), i))});
  }
  if (record->edges.empty()) {
    const py::object winner = call_directly(winner_, {value.ptr()});
    if (!winner.is_none()) record->winner = player_in(winner, "winner", value);
  }
  check_unchanged(*record, "to_move, moves or winner");

  constexpr std::size_t overhead = 64;  // Of the allocator, and of the store's table.
  const std::size_t bytes = digest.bytes + sizeof(StateRecord) + overhead +
                            record->edges.size() * sizeof(StateRecord::Edge);
  record->bytes = static_cast<std::uint32_t>(std::min<std::size_t>(bytes, UINT32_MAX));
  return record;
}

Digest PythonRules::checked_digest(py::handle value, const char* source) const {
  if (value.is_none()) refuse("no_state", source, value);
  try {
    return digest_of(value);
  } catch (const py::error_already_set& error) {
    if (!error.matches(PyExc_TypeError)) throw;
  }
  refuse("no_hash", source, value);
}

void PythonRules::check_unchanged(const StateRecord& record, const char* method) const {
  if (!record.is_plain && checked_digest(record.value, method).hash != record.digest) {
    refuse("changed", method, record.value);
  }
}

std::int8_t PythonRules::player_in(const py::object& given, const char* method,
                                   py::handle value) const {
  for (const std::int8_t player : {0, 1}) {
    if (given.equal(py::int_(static_cast<int>(player)))) return player;
  }
  refuse("no_player", method, py::make_tuple(given, value));
}

PythonMove PythonRules::key_of(py::handle move) {
  Py_ssize_t size = 0;
  const char* bytes =
      PyUnicode_Check(move.ptr()) ? PyUnicode_AsUTF8AndSize(move.ptr(), &size) : nullptr;
  if (bytes == nullptr) refuse("no_text", "moves", move);
  const std::string_view text(bytes, size);
  for (std::uint32_t key = first_key_for(text);; ++key) {
    const auto known = moves_.find(PythonMove{key});
    if (known == moves_.end()) {
      const auto is_control = [](unsigned char byte) { return byte < ' '; };
      if (text.empty() || detail::trim(text) != text || std::ranges::any_of(text, is_control)) {
        refuse("no_line", "moves", move);
      }
      moves_.emplace(PythonMove{key}, MoveText{py::reinterpret_borrow<py::object>(move), text});
      return PythonMove{key};
    }
    if (known->second.text == text) return PythonMove{key};
  }
}

// A search usually goes through the moves in order, so the look-up starts where the last one ended.
StateRecord::Edge& PythonRules::edge_of(const PythonState& state, PythonMove move) {
  StateRecord& record = state.record();
  for (std::size_t left = record.edges.size(); left > 0; --left) {
    if (record.edges[record.last_edge].move == move) return record.edges[record.last_edge];
    if (++record.last_edge == record.edges.size()) record.last_edge = 0;
  }
  throw IllegalMove(detail::concat(moves_.at(move).text, " is illegal"));
}

void PythonRules::number_actions() {
  const auto [planes, rows, columns, highest] =
      call(adapter_.attr("shape")).cast<std::array<int, 4>>();
  std::vector<PythonMove> actions;
  for (const py::handle move : call(adapter_.attr("all_moves"))) {
    actions.push_back(key_of(move));
    moves_.at(actions.back()).action = static_cast<int>(actions.size()) - 1;
  }
  actions_ = std::move(actions);
  shapes_ = Shapes{planes, rows, columns, static_cast<int>(actions_.size()), highest};
}

void PythonRules::refuse(const char* mistake, const char* method, py::handle value) const {
  PyErr_Clear();
  const py::object error = call(adapter_.attr("mistake"), mistake, method, value);
  py::set_error(py::type::of(error), error);
  throw py::error_already_set();
}

}  // namespace games::python
