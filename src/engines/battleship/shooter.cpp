#include <algorithm>
#include <functional>

#include <games/core/error.hpp>
#include <games/engines/battleship/shooter.hpp>

#include "engines/battleship/answers.hpp"
#include "engines/battleship/belief.hpp"
#include "engines/battleship/ending.hpp"
#include "engines/battleship/rules_of_thumb.hpp"
#include "rules/battleship/sweep_graph.hpp"

namespace games::detail::battleship {

namespace {

/// The work that a shot may take. It is fixed beforehand, so the shot does not depend on the clock.
struct Effort {
  std::size_t sweep_bytes;
  std::size_t layouts;
  std::size_t dives;
  std::uint64_t ending_lookups;
};

constexpr Effort full_effort = {200 << 20, 8000, 4000, 20'000'000};

/// The full effort takes about a fifth of a second, and is cut to fit the limits with that margin.
Effort effort_for(const Consultation& consultation) {
  Effort effort = full_effort;
  const auto cut_to = [&](double share) {
    const auto cut = [&]<class Amount>(Amount& amount, Amount full) {
      amount = std::min(amount, static_cast<Amount>(full * std::clamp(share, 0.0, 1.0)));
    };
    cut(effort.sweep_bytes, full_effort.sweep_bytes);
    cut(effort.layouts, full_effort.layouts);
    cut(effort.dives, full_effort.dives);
    cut(effort.ending_lookups, full_effort.ending_lookups);
  };
  constexpr double bytes_apart_from_sweep = 32 << 20;
  if (const auto seconds = consultation.limits.seconds) cut_to(*seconds);
  if (const auto nodes = consultation.limits.nodes) cut_to(1.0 * *nodes / full_effort.layouts);
  cut_to(consultation.memory / bytes_apart_from_sweep);
  effort.sweep_bytes = std::min(effort.sweep_bytes, consultation.memory / 2);
  return effort;
}

std::uint64_t hash_of_clues(const Clues& clues) {
  std::uint64_t hash = 0;
  for (const int cell : rectangle(clues.width, clues.height))
    hash = hash_of(hash, clues.marks[cell]);
  return hash;
}

void sort_best_first(std::vector<RatedShot>& shots) {
  std::ranges::stable_sort(shots, std::greater{}, &RatedShot::score);
}

[[noreturn]] void refuse_clues() { throw Contradiction("no layout of the ships fits the clues"); }

/// Equal shots come in a random order.
ShotRatings rate_by(const RoughChances& chances, const Clues& clues, Random& random) {
  ShotRatings ratings;
  for (const int cell : unshot_cells(clues)) ratings.shots.push_back({cell, chances.at(cell)});
  random.shuffle(ratings.shots);
  sort_best_first(ratings.shots);
  return ratings;
}

/// The top level, which weighs whole layouts.
class Reasoner {
 public:
  Reasoner(const Clues& clues, const Partial& partial, const Effort& effort, const Stop& stop)
      : clues_(clues), partial_(partial), effort_(effort), stop_(stop) {}

  /// Nothing if it finds no layout to weigh.
  std::optional<ShotRatings> rate(Random& random) {
    const auto counted = sweep_layouts(partial_, effort_.sweep_bytes, stop_);
    if (counted && counted->count() == 0) refuse_clues();
    const Belief belief = counted ? counted_belief(*counted, effort_.layouts, random, stop_)
                                  : guessed_belief(partial_, effort_.dives, random, stop_);
    if (belief.layouts.empty()) return std::nullopt;
    AnswerTable table(clues_, belief.layouts);
    std::vector<RatedShot> shots = at_face_value(belief, table);
    if (table.forecasts().front().misses == 0) {
      if (!belief.complete) put_surest_first(shots, counted.get());
    } else if (belief.complete) {
      promote(play_out(table, effort_.ending_lookups, stop_), shots);
    }
    return ShotRatings{shots, belief.layouts.size()};
  }

 private:
  /// A cell that every layout of a sample covers may still be short of sure.
  void put_surest_first(std::vector<RatedShot>& shots, const Layouts* counted) const {
    const auto tied = std::ranges::find_if(
        shots, [&](const RatedShot& shot) { return shot.score < shots.front().score; });
    if (tied == shots.begin() + 1) return;
    std::vector<BigInt> covering(Cells::capacity);
    if (counted != nullptr) {
      counted->add_covering(covering, stop_);
    } else {
      for (const int cell : partial_.required() | partial_.placed()) covering[cell] = 1;
    }
    std::stable_sort(shots.begin(), tied, [&](const RatedShot& a, const RatedShot& b) {
      return covering[a.cell] > covering[b.cell];
    });
  }

  /// Each shot is charged for the misses that it risks beyond the going rate for its bits.
  std::vector<RatedShot> at_face_value(const Belief& belief, AnswerTable& table) const {
    const double misses_to_come = belief.bits * (clues_.numbers ? 0.27 : 0.7);
    const Forecast& best = table.forecasts().front();
    const double misses_per_bit = best.misses == 0 ? 0 : best.misses / best.information;
    std::vector<RatedShot> shots;
    Cells useless = unshot_cells(clues_);
    for (const Forecast& shot : table.forecasts()) {
      const double waste = std::max(0.0, shot.misses - misses_per_bit * shot.information);
      shots.push_back(
          {shot.cell, -misses_to_come - (&shot == &best ? 0 : waste) / belief.layouts.size()});
      useless.erase(shot.cell);
    }
    for (const int cell : useless) shots.push_back({cell, -misses_to_come - 1});
    sort_best_first(shots);
    return shots;
  }

  /// Puts in the scores of a closer look at some shots. The others stay as far behind as they were.
  static void promote(std::vector<RatedShot> closer, std::vector<RatedShot>& shots) {
    if (closer.empty()) return;
    sort_best_first(closer);
    const double shift = closer.front().score - shots.front().score;
    Cells seen;
    for (const RatedShot& shot : closer) seen.insert(shot.cell);
    for (const auto& [cell, score] : shots) {
      if (!seen.contains(cell))
        closer.push_back({cell, std::min(score + shift, closer.front().score)});
    }
    sort_best_first(closer);
    shots = std::move(closer);
  }

  const Clues& clues_;
  const Partial& partial_;
  Effort effort_;
  const Stop& stop_;
};

}  // namespace

ShotRatings rate_shots(const Clues& clues, const Consultation& consultation) {
  const int level = consultation.level;
  Random random(hash_of(level < max_level ? consultation.seed : 0, hash_of_clues(clues)));
  const auto partial = Partial::of(clues);
  if (!partial) refuse_clues();
  if (!unshot_cells(clues).intersects(partial->open() | partial->placed())) {
    throw IllegalMove("every ship is sunk, so there is nothing to shoot at");
  }
  if (level == 1) return rate_by(beginners_chances(clues), clues, random);
  if (level == 2) return rate_by(careful_chances(clues), clues, random);
  if (level == 3) return rate_by(deduced_chances(clues, *partial), clues, random);
  if (level == max_level) {
    const Stop stop = consultation.limits.stop.after(consultation.limits.seconds);
    try {
      auto ratings = Reasoner(clues, *partial, effort_for(consultation), stop).rate(random);
      if (ratings) return *std::move(ratings);
    } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): the rule of thumb answers instead.
    }
  }
  return rate_by(counted_chances(*partial), clues, random);
}

int best_shot(const Clues& clues, const Stop& stop) {
  const int cell = rate_shots(clues, {.limits = {.stop = stop}}).shots.front().cell;
  stop.check();
  return cell;
}

}  // namespace games::detail::battleship
