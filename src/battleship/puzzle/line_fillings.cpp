#include "battleship/puzzle/line_fillings.hpp"

#include <bit>

namespace games::detail::battleship {

namespace {

/// Backtracks along one line, with a bit for each of its cells.
class LineFiller {
 public:
  LineFiller(const Board& board, const ShipPlaces& places, const Sum& tally, int most)
      : line_(tally.area),
        along_(tally.is_tally_along(horizontal) ? horizontal : vertical),
        first_(tally.area.first()),
        most_(most),
        open_(bits_of(board.open)),
        pieces_(bits_of(board.pieces())),
        crossed_(bits_of(places.covered_along(perpendicular(along_)))),
        left_(board.left) {
    for (int length = board.longest(); length > 0; --length) {
      starts_[length] = bits_of(places.starts(length)[length == 1 ? horizontal : along_]);
    }
    fillings_.reserve(most + 1);
    fill(open_ | pieces_, bits_of(board.placed), board.needed_by(tally));
  }

  std::optional<std::vector<Settled>> fillings() const {
    if (are_too_many()) return std::nullopt;
    std::vector<Settled> all;
    all.reserve(fillings_.size());
    for (unsigned bits : fillings_) {
      Cells ships;
      for (; bits != 0; bits &= bits - 1)
        ships.insert(first_ + std::countr_zero(bits) * step_of(along_));
      all.push_back({ships, (line_ - ships) | corners_of(ships)});
    }
    return all;
  }

 private:
  unsigned bits_of(const Cells& cells) const {
    unsigned bits = 0;
    for (const int cell : cells& line_)
      bits |= 1U << (along_ == horizontal ? column_of(cell) : row_of(cell));
    return bits;
  }

  bool are_too_many() const { return std::ssize(fillings_) > most_; }

  /// `rest` holds the cells further along that may still be chosen.
  void fill(unsigned rest, unsigned chosen, int needed) {
    if (are_too_many() || needed > std::popcount(rest & open_)) return;
    if (needed == 0 && (rest & pieces_) == 0) return fillings_.push_back(chosen);
    const unsigned start = 1U << std::countr_zero(rest);
    unsigned run = 0;
    for (unsigned end = start; (rest & end) != 0;) {
      run |= end;
      end <<= 1;
      const int length = std::popcount(run);
      const int still_needed = needed - std::popcount(run & open_);
      if (still_needed < 0) break;
      if ((end & pieces_) != 0) continue;
      if (length == 1 && (crossed_ & start) != 0) {
        fill(rest & ~(run | end), chosen | run, still_needed);
      } else if (left_[length] > 0 && (starts_[length] & start) != 0) {
        --left_[length];
        fill(rest & ~(run | end), chosen | run, still_needed);
        ++left_[length];
      }
    }
    if ((open_ & start) != 0) fill(rest & ~start, chosen, needed);
  }

  Cells line_;
  Direction along_;
  int first_;
  int most_;
  unsigned open_;
  unsigned pieces_;
  unsigned crossed_;  // Cells that a ship across the line could cover.
  decltype(Board::left) left_;
  std::array<unsigned, max_side + 1> starts_{};  // By length.
  std::vector<unsigned> fillings_;
};

}  // namespace

std::optional<std::vector<Settled>> line_fillings(const Board& board, const ShipPlaces& places,
                                                  const Sum& tally, int most) {
  return LineFiller(board, places, tally, most).fillings();
}

}  // namespace games::detail::battleship
