#include <mutex>
#include <utility>

#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/rules/battleship.hpp>

#include "battleship/answer.hpp"
#include "battleship/layouts/sampling.hpp"

namespace games {

using namespace detail::battleship;
using detail::concat;
using detail::join;

/// A sampler may have to count a crowded sea, which takes time and much memory. So copies of a game
/// share one, which is kept from the second deal on: a match deals once, and need not hold it.
class Battleship::CachedSampler {
 public:
  FleetSampler get(const Clues& sea, const Stop& stop) {
    if (const std::scoped_lock lock(mutex_); sampler_) return *sampler_;
    // Built outside the lock, so that no thread waits where it cannot be stopped.
    FleetSampler sampler(sea, stop);
    const std::scoped_lock lock(mutex_);
    if (std::exchange(has_dealt_, true)) sampler_ = sampler;
    return sampler;
  }

 private:
  std::mutex mutex_;
  bool has_dealt_ = false;
  std::optional<FleetSampler> sampler_;
};

Battleship::Battleship(Options options)
    : options_(std::move(options)),
      empty_sea_(empty_sea(options_)),
      sampler_(std::make_shared<CachedSampler>()) {
  options_.width = empty_sea_.width;
  options_.height = empty_sea_.height;
  options_.ships = empty_sea_.ships;
  water_ = marked(empty_sea_, Mark::unknown);
}

Battleship::State Battleship::deal(Random& random,
                                   const std::array<std::optional<Fleet>, 2>& fleets,
                                   const Stop& stop) const {
  State state;
  std::optional<FleetSampler> sampler;
  for (const Player player : {0, 1}) {
    // Each player has its own random stream, so that giving one fleet does not change the other.
    Random own(random.next());
    if (const auto& given = fleets[player]) {
      if (const auto fault = fault_of(*given)) {
        throw InvalidOption(concat("player ", player, "'s fleet ", *fault));
      }
      state.ships[player] = given->cells;
      continue;
    }
    if (!sampler) sampler = sampler_->get(empty_sea_, stop);
    if (!sampler->fits()) {
      throw InvalidOption(concat("ships of lengths ", join(options_.ships, " "),
                                 " cannot fit on this sea without touching"));
    }
    state.ships[player] = sampler->draw(own, stop).cells;
  }
  return state;
}

std::optional<std::string> Battleship::fault_of(const Fleet& fleet) const {
  if (const Cells aground = fleet.cells - water_; !aground.empty()) {
    return concat("has a ship on ", cell_name(aground.first()), ", which is not on the sea");
  }
  std::vector<int> lengths;
  for (const Cells& ship : fleet.ships()) {
    if (corners_of(ship).intersects(ship)) return "has a bent ship";
    if ((with_neighbours(ship) & fleet.cells) != ship) return "has ships that touch";
    lengths.push_back(ship.size());
  }
  if (lengths == options_.ships) return std::nullopt;
  return concat(lengths.empty() ? "has no ships" : "has ships of lengths " + join(lengths, " "),
                ", but needs ", join(options_.ships, " "));
}

std::string Battleship::answer(const State& state, Move move) const {
  const Player owner = opponent(state.mover);
  const Cells& ships = state.ships[owner];
  Cells shots = Cells::of(move.cell);
  if (ships.contains(move.cell)) shots |= state.shots[owner] & ship_at(ships, move.cell);
  MarkGrid marks;
  mark_shots(marks, ships, shots, options_.numbers);
  return answer_text(marks[move.cell]);
}

Battleship::View Battleship::view(const State& state, Player player) const {
  const MarkGrid& sea = empty_sea_.marks;
  View view{player, state.mover, {state.ships[player]}, targets(state), {sea, sea}};
  for (const Player owner : {0, 1}) {
    mark_shots(view.marks[owner], state.ships[owner], state.shots[owner], options_.numbers);
  }
  return view;
}

Clues Battleship::clues(const View& view) const {
  Clues known = empty_sea_;
  known.marks = view.marks[opponent(view.player)];
  return known;
}

Battleship::State Battleship::imagine(const View& view, Random& random, const Stop& stop) const {
  const auto enemy = guess_fleet(clues(view), random, stop);
  if (!enemy) throw Contradiction("no fleet fits the answers in this view");
  State state{.mover = view.mover};
  state.ships[view.player] = view.fleet.cells;
  state.ships[opponent(view.player)] = enemy->cells;
  for (const Player owner : {0, 1}) {
    for (const int cell : water_) {
      if (view.marks[owner][cell] != Mark::unknown) state.shots[owner].insert(cell);
    }
  }
  return state;
}

}  // namespace games
