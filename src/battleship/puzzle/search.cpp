#include "battleship/puzzle/search.hpp"

#include <algorithm>
#include <utility>

namespace games::detail::battleship {

struct LayoutSearch::Node {
  Board board;
  // Symmetry breaking: ships of one length are interchangeable, so later branches exclude the
  // placements that earlier ones tried for the longest ship.
  Placements excluded{};
  int excluded_length = 0;
};

namespace {

constexpr int nodes_between_stop_checks = 1024;
constexpr int extra_nodes_per_layout = 100;
constexpr int first_run_nodes = 30'000;
constexpr int restart_nodes = 300;

constexpr auto binomials = [] {
  std::array<std::array<int, max_side + 1>, max_side + 1> table{};
  for (int n = 0; n <= max_side; ++n) {
    table[n][0] = 1;
    for (int k = 1; k <= n; ++k) table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
  }
  return table;
}();

/// The branching heuristic: the cost of `ways` branches that each find `cells` ship cells. The
/// search branches where this is least.
constexpr float cost_of(int ways, int cells) { return static_cast<float>(ways) / (cells * cells); }

/// The cost of branching on how a piece of a ship continues.
constexpr float cost_of_a_piece = cost_of(3, 1);

std::optional<Board> with_shapes(const Clues& clues, const Givens& givens) {
  Board board = givens.start;
  const Cells sunk = givens.shaped.empty() ? Cells{} : marked(clues, Mark::sunk);
  if (!board.settle({{}, with_neighbours(sunk) - sunk})) return std::nullopt;
  for (const int cell : givens.shaped) {
    if (!board.settle(implied_by_shape(clues.marks[cell], cell))) return std::nullopt;
  }
  return board;
}

}  // namespace

LayoutSearch::LayoutSearch(const Clues& clues, std::int64_t nodes, Stop stop)
    : givens_(clues), start_(with_shapes(clues, givens_)), budget_(nodes), stop_(std::move(stop)) {
  Cells counted;
  for (const Sum& sum : givens_.sums) {
    shared_ |= counted & sum.area;
    counted |= sum.area;
  }
}

std::optional<std::vector<Cells>> LayoutSearch::layouts(std::size_t limit, const Settled& assumed) {
  stop_.check();
  limit_ = limit;
  Node root{start_.value_or(Board{})};
  const auto in_reach = [](const Sum& sum) { return !sum.area.empty() || sum.total == 0; };
  if (!start_ || !std::ranges::all_of(givens_.sums, in_reach) || !root.board.settle(assumed)) {
    return std::vector<Cells>{};
  }
  const Cells seen_open = root.board.open;
  if (limit == 0 || !apply_sums(root.board, whole_grid)) return std::vector<Cells>{};
  const auto finishes = [&](std::int64_t nodes, bool at_random) {
    found_.clear();
    run_end_ = std::min(budget_, nodes_ + nodes);
    at_random_ = at_random;
    visit(root, seen_open);
    return nodes_ <= run_end_;
  };
  if (finishes(first_run_nodes, false)) return std::move(found_);
  // Randomised restarts: where layouts are many, one bad early branch can waste the whole budget.
  for (std::int64_t run = 0; run * restart_nodes * 4 < budget_ - nodes_; ++run) {
    if (finishes(restart_nodes, true)) return std::move(found_);
  }
  if (finishes(budget_, false)) return std::move(found_);
  return std::nullopt;
}

bool LayoutSearch::apply_sums(Board& board, const Cells& changed) const {
  for (const Sum& sum : givens_.sums) {
    if (!sum.area.intersects(changed)) continue;
    const Cells open = sum.area & board.open;
    const int needed = board.needed_by(sum);
    const int room = open.size();
    if (needed < 0 || needed > room) return false;
    if (needed == room) board.ships |= open;
    if (needed == room || needed == 0) board.open -= open;
  }
  return true;
}

bool LayoutSearch::cross_off(Node& node, const Cells& ship) const {
  const int length = ship.size();
  if (node.board.left[length] == 0 || !givens_.allows(ship)) return false;
  if (length == node.excluded_length && node.excluded[direction_of(ship)].contains(ship.first())) {
    return false;
  }
  --node.board.left[length];
  node.board.placed |= ship;
  return true;
}

bool LayoutSearch::apply_fleet(Node& node) {
  Board& board = node.board;
  for (Cells whole = board.enclosed(); !whole.empty(); whole -= board.placed) {
    if (!cross_off(node, ship_at(whole, whole.first()))) return false;
  }
  const Cells covered = givens_.find_places(board, places_);
  if (!(board.pieces() - covered).empty()) return false;
  places_[node.excluded_length][horizontal] -= node.excluded[horizontal];
  places_[node.excluded_length][vertical] -= node.excluded[vertical];
  for (int length = board.longest(); length > 0; --length) {
    if (places_[length].size() < board.left[length]) return false;
  }
  board.open &= covered;
  return true;
}

bool LayoutSearch::apply_demand(Board& board) const {
  const Demand demand = givens_.demand(board);
  if (demand.cells == 0) return true;
  const int spare = board.missing() - demand.cells;
  if (spare == 0) board.open &= demand.area;
  return spare >= 0;
}

/// `seen_open` is the open cells as they stood when the sums were last applied.
bool LayoutSearch::propagate(Node& node, Cells seen_open) {
  Board& board = node.board;
  do {
    while (true) {
      const Cells corners = corners_of(board.ships);
      if (corners.intersects(board.ships)) return false;
      board.open -= corners;
      const Cells changed = seen_open - board.open;
      if (changed.empty()) break;
      seen_open = board.open;
      if (!apply_sums(board, changed)) return false;
    }
    if (!apply_fleet(node) || (board.open == seen_open && !apply_demand(board))) return false;
  } while (board.open != seen_open);
  return true;
}

void LayoutSearch::visit(Node node, const Cells& seen_open) {
  if (++nodes_ % nodes_between_stop_checks == 0) stop_.check();
  if (!propagate(node, seen_open)) return;
  const Board& board = node.board;
  const int longest = board.longest();
  if (longest == 0) {
    found_.push_back(board.ships);
    budget_ += extra_nodes_per_layout;
    run_end_ += extra_nodes_per_layout;
    return;
  }
  float least_cost = cost_of(places_[longest].size(), longest);
  Cells choice;
  const auto consider = [&](float cost, const Cells& cells) {
    if (at_random_) cost *= static_cast<float>(1 + random_.below(3));
    if (cost >= least_cost) return;
    least_cost = cost;
    choice = cells;
  };
  for (const Sum& sum : givens_.sums) {
    const Cells open = sum.area & board.open;
    if (open.empty()) continue;
    const int room = open.size();
    if (room > max_side) continue;
    const int needed = board.needed_by(sum);
    consider(cost_of(binomials[room][needed], needed), open);
  }
  if (!board.pieces().empty()) consider(cost_of_a_piece, sides_of(board.pieces()) & board.open);
  if (choice.intersects(shared_)) choice &= shared_;
  if (choice.empty()) {
    branch_on_longest(node);
  } else {
    branch_on_cell(node, at_random_ ? choice.nth(static_cast<int>(random_.below(choice.size())))
                                    : choice.first());
  }
}

void LayoutSearch::branch_on_cell(const Node& node, int cell) {
  Node next = node;
  next.board.open.erase(cell);
  next.board.ships.insert(cell);
  visit(next, node.board.open);
  next.board.ships.erase(cell);
  if (!done()) visit(next, node.board.open);
}

void LayoutSearch::branch_on_longest(Node node) {
  const int length = node.board.longest();
  const Placements places = places_[length];
  if (node.excluded_length != length) node.excluded = {};
  node.excluded_length = length;
  for (const Direction direction : {horizontal, vertical}) {
    for (const int start : places[direction]) {
      if (done()) return;
      const Cells ship = ship_from(start, direction, length);
      Node next = node;
      next.board.ships |= ship;
      next.board.open -= with_neighbours(ship);
      if (cross_off(next, ship)) visit(next, node.board.open);
      node.excluded[direction].insert(start);
    }
  }
}

}  // namespace games::detail::battleship
