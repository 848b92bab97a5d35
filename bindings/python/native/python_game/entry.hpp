#pragma once

#include <games/runtime/state.hpp>

#include "../gil.hpp"

namespace games::python {

/// The same game in Python, at the state that has this value.
MatchState with_python_value(const MatchState& like, py::handle value);

}  // namespace games::python
