#pragma once

// A legend says what the signs of a grid mean, as in `marks: x=water #=middle`.

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include <games/rules/battleship/clues.hpp>

#include "battleship/formats/lines.hpp"

namespace games::detail::battleship {

/// The mark of each sign. Keys are in the form that `plain_sign` gives.
using Legend = std::map<std::string, Mark>;

/// The sign, with the Russian look-alikes of `x` and `o` made Latin.
std::string plain_sign(std::string_view sign);

/// The mark with a name such as `water` or `middle`, in English or Russian.
std::optional<Mark> named_mark(std::string_view name);

/// Reads what follows `marks:`.
Legend read_legend(std::string_view text, int line);

/// Refuses a note such as `x = water` or `o is a miss`, if the grid's sign was read otherwise.
void check_legend_in_note(const Line& note, const Legend& legend, const Clues& clues);

}  // namespace games::detail::battleship
