#pragma once

#include <string>
#include <vector>

#include <games/engines/battleship/puzzle.hpp>

namespace games::battleship {

/// It starts on a new page.
struct BookletSection {
  std::string heading{};
  std::vector<Puzzle> puzzles{};
  /// One for each puzzle. By default a caption gives the difficulty and the rating.
  std::vector<std::string> captions{};
};

struct BookletSettings {
  std::string title = "Battleship puzzles";
  int first_number = 1;  ///< The numbers run on through all sections.
};

/// HTML to print on A4 or Letter, with the rules, a key to the marks, and the answers at the back.
/// Raises `Contradiction`, which gives its number, for a puzzle with no solution.
std::string booklet(const std::vector<BookletSection>& sections,
                    const BookletSettings& settings = {}, const Stop& stop = {});

}  // namespace games::battleship
