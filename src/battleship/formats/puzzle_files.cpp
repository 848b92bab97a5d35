// The members of `Puzzle` that read and write it.

#include <games/engines/battleship/puzzle.hpp>

#include "battleship/formats/any_format.hpp"
#include "battleship/formats/published/puzz_link.hpp"
#include "battleship/formats/puzzle_text.hpp"
#include "core/files.hpp"

namespace games::battleship {

Puzzle Puzzle::parse(std::string_view text) {
  auto found = detail::battleship::read_one_puzzle(text);
  Puzzle puzzle(std::move(found.clues).value());
  puzzle.warnings_ = std::move(found.warnings);
  return puzzle;
}

std::vector<Puzzle> Puzzle::parse_all(std::string_view text, const Stop& stop) {
  std::vector<Puzzle> puzzles;
  for (auto& found : detail::battleship::read_all_puzzles(text, stop)) {
    puzzles.emplace_back(std::move(found.clues).value()).warnings_ = std::move(found.warnings);
  }
  return puzzles;
}

Puzzle Puzzle::load(const std::filesystem::path& path, const Stop& stop) {
  Puzzle puzzle = detail::in_file(path, [&] {
    return parse(detail::read_file(path, detail::battleship::max_collection_bytes, stop));
  });
  for (std::string& warning : puzzle.warnings_) warning.insert(0, path.string() + ": ");
  return puzzle;
}

std::vector<Puzzle> Puzzle::load_all(const std::filesystem::path& path, const Stop& stop) {
  std::vector<Puzzle> puzzles = detail::in_file(path, [&] {
    return parse_all(detail::read_file(path, detail::battleship::max_collection_bytes, stop), stop);
  });
  for (Puzzle& puzzle : puzzles) {
    for (std::string& warning : puzzle.warnings_) warning.insert(0, path.string() + ": ");
  }
  return puzzles;
}

std::string Puzzle::to_string() const { return detail::battleship::write_puzzle(clues_); }

std::string Puzzle::to_url() const { return detail::battleship::puzz_link_address(clues_); }

}  // namespace games::battleship
