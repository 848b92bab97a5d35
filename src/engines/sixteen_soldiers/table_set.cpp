#include "engines/sixteen_soldiers/table_set.hpp"

#include <utility>

namespace games::detail::soldiers {

namespace {

constexpr SlidingBoard sliding_board = [] {
  SlidingBoard board{files, ranks, files, {}};
  for (int point = 0; point < 64; ++point) board.neighbours[point] = links[point].neighbours;
  return board;
}();

}  // namespace

std::vector<Part> parts_up_to(int pieces) {
  std::vector<Part> parts;
  for (int total = 2; total <= pieces; ++total) {
    for (int smaller = 1; 2 * smaller <= total; ++smaller) {
      parts.push_back({total - smaller, smaller});
    }
  }
  return parts;
}

TableSet::TableSet(std::filesystem::path folder, std::optional<Capture> capture)
    : folder_(std::move(folder)) {
  if (capture) game_ = SixteenSoldiers({*capture});
}

std::vector<Part> TableSet::parts() const {
  std::vector<Part> parts = parts_up_to(sixteen_soldiers::Tables::max_pieces);
  std::erase_if(parts, [this](Part part) { return !has(part); });
  return parts;
}

void TableSet::prepare(Part part, const Stop& stop) {
  for (const int soldiers : {part.larger, part.smaller}) {
    if (!placements_[soldiers]) placements_[soldiers].emplace(sliding_board, soldiers, stop);
  }
}

void TableSet::add(Part part, const Stop& stop) {
  for (const Part other : parts_up_to(part.pieces() - 1)) {
    if (part.needs(other) && !has(other)) {
      throw FileMissing(concat(path_of(other).string(), " is missing, and ", part.file_name(),
                               " needs it; build the tables again to mend them"));
    }
  }
  prepare(part, stop);
  const std::size_t each = placements(part.larger).orbits() * placements(part.smaller).slots();
  const std::size_t second = part.larger == part.smaller ? 0 : each;
  TableFile file(path_of(part), part, second + each, stop);
  if (!game_) game_ = SixteenSoldiers({file.capture()});
  if (file.capture() != capture()) {
    throw ParseError(concat(path_of(part).string(), " was made for ", name_of(file.capture()),
                            " captures, not ", name_of(capture()),
                            " ones; each rule needs a folder of its own"));
  }
  endings_[part.larger][part.smaller] = file.endings();
  endings_[part.smaller][part.larger] = file.endings() + second;
  files_.push_back(std::move(file));
}

Ending TableSet::in_chain(const State& state) const {
  return ending_from_successors(*game_, state, *this);
}

}  // namespace games::detail::soldiers
