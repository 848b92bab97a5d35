#include "battleship/layouts/partial.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>

namespace games::detail::battleship {

namespace {

Cells beside(const Cells& cells, int heading) {
  return backward(cells, heading) | forward(cells, heading);
}

/// The bows from which `length` cells in a line all lie in `room`.
Cells bows_within(const Cells& room, int heading, int length) {
  Cells bows = room;
  for (int i = 1; i < length; ++i) bows &= backward(bows, heading);
  return bows;
}

Cells hulls_of(Cells bows, int heading, int length) {
  for (int i = 1; i < length; ++i) bows |= forward(bows, heading);
  return bows;
}

/// The cells of a sea, by their marks.
class MarkedCells {
 public:
  explicit MarkedCells(const Clues& clues) {
    for (const int cell : rectangle(clues.width, clues.height)) {
      cells_[index_of(clues.marks[cell])].insert(cell);
    }
  }

  template <class... Marks>
  Cells with(Marks... marks) const {
    return (... | cells_[index_of(marks)]);
  }

 private:
  static std::size_t index_of(Mark mark) { return static_cast<unsigned char>(mark); }

  std::array<Cells, 256> cells_{};
};

/// The bows of the ships that agree with the mark of every cell that they cover.
Cells agreeing_bows(const MarkedCells& marked, int heading, int length) {
  const Cells any_part = marked.with(Mark::unknown, Mark::ship, Mark::hit);
  const auto fitting = [&](int part) {
    if (length == 1) return marked.with(Mark::single);
    if (part == 0) return marked.with(heading == 0 ? Mark::left_end : Mark::top_end);
    if (part + 1 == length) return marked.with(heading == 0 ? Mark::right_end : Mark::bottom_end);
    return marked.with(Mark::middle);
  };
  Cells afloat = any_part | fitting(length - 1);
  for (int part = length - 2; part >= 0; --part) {
    afloat = backward(afloat, heading) & (any_part | fitting(part));
  }
  return (afloat - bows_within(marked.with(Mark::hit), heading, length)) |
         bows_within(marked.with(Mark::sunk), heading, length);
}

std::vector<Quota> quotas_of(const Clues& clues) {
  std::vector<Quota> quotas;
  for (const int cell : rectangle(clues.width, clues.height)) {
    if (const auto number = number_of(clues.marks[cell])) {
      quotas.push_back({with_neighbours(Cells::of(cell)), *number});
    }
  }
  for (int row = 0; row < clues.height; ++row) {
    if (const auto tally = clues.row_tallies[row]) {
      quotas.push_back({hull_of(cell_at(row, 0), 0, clues.width), *tally, 0});
    }
  }
  for (int column = 0; column < clues.width; ++column) {
    if (const auto tally = clues.column_tallies[column]) {
      quotas.push_back({hull_of(column, 1, clues.height), *tally, 1});
    }
  }
  return quotas;
}

/// Each ship owns its cells and the water to their right and below, in a sea one larger each way.
bool has_room(const Partial& partial) {
  int owned = 0;
  for (const ShipKind& kind : partial.kinds()) owned += 2 * (kind.length + 1) * kind.left;
  const Cells& open = partial.open();
  const Cells wider = open | forward(open, 0);
  constexpr Cells last_row = rectangle(max_side, max_side) - rectangle(max_side, max_side - 1);
  const Cells last_column = open & ship_down(max_side - 1, max_side);
  const int off_the_grid = (wider & last_row).size() +
                           (last_column | forward(last_column, 1)).size() +
                           static_cast<int>(open.contains(Cells::capacity - 1));
  return owned <= (wider | forward(wider, 1)).size() + off_the_grid;
}

}  // namespace

std::optional<Partial> Partial::of(const Clues& clues) {
  const MarkedCells marked(clues);
  Partial partial;
  partial.required_ = marked.with(Mark::hit, Mark::sunk, Mark::ship, Mark::single, Mark::left_end,
                                  Mark::right_end, Mark::top_end, Mark::bottom_end, Mark::middle);
  partial.open_ = partial.required_ | marked.with(Mark::unknown);
  std::map<int, int, std::greater<>> ships_by_length;
  for (const int length : clues.ships) ++ships_by_length[length];
  for (const auto& [length, ships] : ships_by_length) {
    const Cells down = length == 1 ? Cells{} : agreeing_bows(marked, 1, length);
    partial.kinds_.push_back({length, ships, {agreeing_bows(marked, 0, length), down}});
  }
  std::vector<Quota> quotas = quotas_of(clues);
  partial.quotas_ = std::make_shared<const std::vector<Quota>>(quotas);
  if (!partial.settle() || !partial.place_enclosed_ships() || !has_room(partial)) {
    return std::nullopt;
  }
  std::erase_if(quotas, [&](const Quota& quota) { return partial.need(quota) == 0; });
  partial.quotas_ = std::make_shared<const std::vector<Quota>>(std::move(quotas));
  return partial;
}

std::optional<int> Partial::longest_left() const {
  const auto kind = std::ranges::find_if(kinds_, [](const ShipKind& k) { return k.left > 0; });
  if (kind == kinds_.end()) return std::nullopt;
  return static_cast<int>(kind - kinds_.begin());
}

bool Partial::is_free() const {
  return required_.empty() &&
         std::ranges::all_of(quotas(), [&](const Quota& quota) { return need(quota) == 0; });
}

void Partial::place(int kind, int heading, int bow) {
  const Cells hull = hull_of(bow, heading, kinds_[kind].length);
  placed_ |= hull;
  required_ -= hull;
  open_ -= with_neighbours(hull);
  --kinds_[kind].left;
}

void Partial::bar_up_to(int kind, int heading, int bow) {
  auto& bows = kinds_[kind].bows;
  if (heading == 1) bows[0] = {};
  auto& words = bows[heading].words;
  std::fill_n(words.begin(), bow / 64, 0);
  words[bow / 64] &= ~(bit(bow % 64) - 1);
}

bool Partial::settle() {
  while (true) {
    if (!apply_quotas()) return false;
    const Cells open_before = open_;
    if (!narrow_bows()) return false;
    if (open_ == open_before) return true;
  }
}

bool Partial::apply_quotas() {
  for (bool changed = true; changed;) {
    changed = false;
    open_ -= beside(beside(required_, 0), 1);
    for (const Quota& quota : quotas()) {
      const Cells cells = quota.cells & undecided();
      const int needed = need(quota);
      const int room = cells.size();
      if (needed < 0 || needed > room) return false;
      if (room == 0 || (needed > 0 && needed < room)) continue;
      if (needed == 0) {
        clear(cells);
      } else {
        require(cells);
      }
      changed = true;
    }
  }
  return true;
}

bool Partial::narrow_bows() {
  Cells reached;
  for (const int heading : {0, 1}) {
    // A ship covers or stays clear of every required cell.
    const Cells room = open_ - beside(required_, 1 - heading);
    const Cells bow_room = room - forward(required_, heading);
    const Cells stern_room = room - backward(required_, heading);
    std::array<Cells, max_side> lines_by_spare_cells{};
    for (const Quota& quota : quotas()) {
      if (quota.heading != heading) continue;
      const int spare = quota.total - (quota.cells & placed_).size();
      if (spare < max_side) lines_by_spare_cells[spare] |= quota.cells;
    }
    Cells runs = stern_room;
    int length = 1;
    for (ShipKind& kind : std::views::reverse(kinds_)) {
      for (; length < kind.length && length <= max_side; ++length) {
        runs = (backward(runs, heading) & room) - lines_by_spare_cells[length % max_side];
      }
      kind.bows[heading] &= kind.left > 0 ? runs & bow_room : Cells{};
      reached |= hulls_of(kind.bows[heading], heading, length);
    }
  }
  open_ = reached;
  return (required_ - reached).empty() && std::ranges::all_of(kinds_, [](const ShipKind& kind) {
           return kind.places() >= kind.left;
         });
}

/// Places the runs of required cells that cannot grow, such as sunk ships.
bool Partial::place_enclosed_ships() {
  for (Cells unseen = required_; !unseen.empty();) {
    const int bow = unseen.first();
    const Cells hull = ship_at(required_, bow);
    unseen -= hull;
    if (with_neighbours(hull).intersects(open_ - hull)) continue;
    const auto kind = std::ranges::find(kinds_, hull.size(), &ShipKind::length);
    const int heading = hull.intersects(forward(hull, 1)) ? 1 : 0;
    if (kind == kinds_.end() || kind->left == 0 || !kind->bows[heading].contains(bow)) return false;
    place(static_cast<int>(kind - kinds_.begin()), heading, bow);
  }
  return settle();
}

}  // namespace games::detail::battleship
