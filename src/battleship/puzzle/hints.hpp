#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <games/core/stop.hpp>

#include "battleship/constraints.hpp"

namespace games::detail::battleship {

struct Hint {
  Cells focus;        ///< The cells to look at.
  std::string where;  ///< Such as `Look at row 7.` It gives nothing away.
  Settled settled;    ///< What follows, on cells that have no mark yet.
  std::string why;
};

/// The easiest next step from a person's own `marks`, which must be right; nothing if no unmarked
/// cell is certain. `language` is `en` or `ru`.
std::optional<Hint> next_hint(const Clues& clues, const Settled& marks, std::string_view language,
                              const Stop& stop);

}  // namespace games::detail::battleship
