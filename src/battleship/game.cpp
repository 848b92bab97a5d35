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

/// Built by the first deal, which may have to count a crowded sea. Copies of a game share it.
class Battleship::CachedSampler {
 public:
  FleetSampler get(const Clues& sea, const Stop& stop) {
    if (const std::scoped_lock lock(mutex_); sampler_) return *sampler_;
    // Built outside the lock, so that no thread waits where it cannot be stopped.
    const FleetSampler sampler(sea, stop);
    const std::scoped_lock lock(mutex_);
    return sampler_.emplace(sampler);
  }

 private:
  std::mutex mutex_;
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
  for (const Player player : {0, 1}) {
    // Each player has its own random stream, so that giving one fleet does not change the other.
    Random own(random.next());
    if (const auto& given = fleets[player]) {
      if (const auto fault = fault_of(*given)) {
        throw InvalidOption(concat("player ", player, "'s fleet ", *fault));
      }
      state.ships[player] = given->cells;
    } else if (const FleetSampler sampler = sampler_->get(empty_sea_, stop); sampler.fits()) {
      state.ships[player] = sampler.draw(own, stop).cells;
    } else {
      throw InvalidOption(concat("ships of lengths ", join(options_.ships, " "),
                                 " cannot fit on this sea without touching"));
    }
  }
  return state;
}

std::optional<std::string> Battleship::fault_of(const Fleet& fleet) const {
  if (const Cells aground = fleet.cells - water_; !aground.empty()) {
    return concat("has a ship on ", cell_name(aground.first()), ", which is not on the sea");
  }
  std::vector<int> lengths;
  for (const Cells& ship : fleet.ships()) {
    if (Fleet::parse(Fleet{ship}.to_string()).cells != ship) return "has a bent ship";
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
  View view{player, state.mover, {state.ships[player]}, targets(state)};
  for (const Player owner : {0, 1}) {
    view.marks[owner] = empty_sea_.marks;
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
