#pragma once

// One game in Python with one set of options. It calls the game's methods through the `Adapter` of
// _game_adapter.py, checks what they give, and remembers it.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <games/display/clicks.hpp>
#include <games/learning/encoding.hpp>
#include <games/search/chances.hpp>

#include "../support.hpp"
#include "state_store.hpp"

namespace games::python {

/// Any thread may call its members: each takes the GIL. They raise `RulesException`.
class PythonRules {
 public:
  explicit PythonRules(py::object adapter);

  PythonState start() { return ask_state("start"); }
  PythonState state_of(py::handle value);
  PythonState after(const PythonState& state, PythonMove move);

  std::uint64_t taken(const PythonState& state, PythonMove move);
  bool is_quiet(const PythonState& state, PythonMove move);
  bool evaluates() const { return static_cast<bool>(evaluate_); }
  bool captures() const { return static_cast<bool>(taken_); }
  Score evaluate(const PythonState& state);

  std::string format_move(PythonMove move);
  PythonMove parse_move(std::string_view text);
  PythonState parse_state(std::string_view text);

  /// These need a game with `observe`.
  Shapes shapes();
  int action_of(PythonMove move);
  PythonMove move_of(int action);
  void observe(const PythonState& state, Player player, std::span<std::int8_t> planes);

  /// Calls a method of the adapter, and gives `convert` of its result. A state is passed as its
  /// value.
  template <class Convert, class... Arguments>
  auto ask_with(const Convert& convert, const char* method, const Arguments&... arguments) {
    return guarded([&] { return convert(call(adapter_.attr(method), argument(arguments)...)); });
  }

  template <class Result, class... Arguments>
  Result ask(const char* method, const Arguments&... arguments) {
    return ask_with([](const py::object& result) { return result.cast<Result>(); }, method,
                    arguments...);
  }

 private:
  struct MoveText {
    py::object object;
    std::string_view text;  ///< Within the object.
    int action = no_action;
  };

  template <class Work>
  static std::invoke_result_t<Work> guarded(const Work& work) {
    const WithGil gil;
    try {
      return work();
    } catch (const py::error_already_set& error) {
      throw RulesException{error};
    }
  }

  template <class T>
  static T argument(const T& plain) {
    return plain;
  }
  static py::handle argument(const PythonState& state) { return state.record().value; }
  py::handle argument(PythonMove move) const { return moves_.at(move).object; }

  template <class... Arguments>
  PythonState ask_state(const char* method, const Arguments&... arguments) {
    return ask_with([this, method](const py::object& value) { return stored(value, method); },
                    method, arguments...);
  }

  // These need the GIL.
  PythonState stored(py::handle value, const char* source);
  std::unique_ptr<StateRecord> described(py::handle value, const Digest& digest);
  Digest checked_digest(py::handle value, const char* source) const;
  void check_unchanged(const StateRecord& record, const char* method) const;
  std::int8_t player_in(const py::object& given, const char* method, py::handle value) const;
  PythonMove key_of(py::handle move);
  StateRecord::Edge& edge_of(const PythonState& state, PythonMove move);
  void number_actions();
  /// The adapter words the error.
  [[noreturn]] void refuse(const char* mistake, const char* method, py::handle value) const;

  py::object adapter_;
  // The game's own methods, which run at every node. The last three may be null.
  py::object to_move_, list_moves_, after_, winner_, evaluate_, taken_, is_quiet_;
  py::object do_nothing_;

  std::uint32_t number_;
  bool has_weak_hash_ = false;
  std::uint64_t moves_made_ = 0;
  std::uint32_t moves_recalled_ = 0;
  std::unordered_map<PythonMove, MoveText> moves_;
  std::vector<PythonMove> actions_;
  std::optional<Shapes> shapes_;
};

}  // namespace games::python
