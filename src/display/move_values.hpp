#pragma once

#include <string>
#include <vector>

#include "display/picture.hpp"

namespace games::display {

struct ValueMarks {
  std::vector<Shape> shapes;
  std::string note;  ///< The values that are not on the board.
};

/// Shows the best moves on the board, with labels that hide no piece and no other label.
ValueMarks value_marks(const Panel& panel, const PieceStyle& pieces,
                       const std::vector<ShownMove>& values, bool lists_the_rest);

}  // namespace games::display
