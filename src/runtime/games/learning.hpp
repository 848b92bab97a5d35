#pragma once

#include <memory>
#include <string_view>

#include <games/runtime/registry.hpp>

namespace games::detail {

/// The learning side of one of the six games. It is compiled apart from their searches.
std::shared_ptr<const AnyLearning> builtin_learning(std::string_view name);

}  // namespace games::detail
