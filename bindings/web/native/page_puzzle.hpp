#pragma once

#include <string>

#include <games/engines/battleship/puzzle_sitting.hpp>

#include "json.hpp"
#include "link.hpp"

namespace games::web {

/// The puzzle on the page. Its link has the keys `puzzle`, `mode` and `moves`.
class PagePuzzle {
 public:
  PagePuzzle(const Link& link, const std::string& language);

  /// Takes what the person did. An error becomes the screen's message.
  void obey(const std::string& kind, const json::value& value);

  json::object screen() const;

 private:
  void act(const std::string& kind, const json::value& value);

  battleship::PuzzleSitting sitting_;
  std::string grade_;  ///< Empty unless there is one solution, and grading is quick.
  std::string message_;
};

Link link_to_puzzle(const battleship::Puzzle& puzzle);

/// The link to a new puzzle. The form has `clues`, a `difficulty` and `options`; with no `clues`
/// the sea is empty.
Link make_puzzle(const json::value& form);

/// The pictures to choose a `puzzle` and the `adviser` by.
json::object puzzle_pictures();

}  // namespace games::web
