#pragma once

#include <games/runtime/registry.hpp>

namespace games::detail {

/// Each built-in game specialises this for its expert, in its own file in this folder.
template <class Expert>
GameEntry builtin_entry();

}  // namespace games::detail
