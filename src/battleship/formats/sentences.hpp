#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace games::detail::battleship {

/// A heading's name, and the text of its values.
struct Statement {
  std::string name;
  std::string values;
};

/// The heading that a line such as `The ships are 3, 2 and 1` or `No numbers` stands for. Nothing
/// if the line says anything more, or may be a margin of the grid.
std::optional<Statement> read_sentence(std::string_view text);

}  // namespace games::detail::battleship
