// Fits the estimate of the misses still to come, and prints
// src/battleship/shooter/evaluation_weights.inc. Usage: battleship_evaluation [GAMES]
//
// It plays the shot with the most bits for each miss, as expectimax does after the first. Early
// positions are fitted to the misses that followed, by least-squares TD(lambda). Once every layout
// can be listed, the misses are known exactly.

#include <cmath>
#include <cstdio>
#include <map>
#include <valarray>

#include "battleship/answer.hpp"
#include "battleship/shooter/evaluation.hpp"
#include "battleship/shooter/layout_sample.hpp"

using namespace games;
using namespace games::detail::battleship;

namespace {

constexpr std::size_t sample_size = 600;
constexpr double lambda = 0.6;
constexpr double ridge = 1;
constexpr std::size_t terms_a_knot = EvaluationTerms{}.size();
constexpr std::size_t weight_count = terms_a_knot * entropy_knots.size();

using Vector = std::valarray<double>;

struct Position {
  EvaluationTerms terms;
  double bits;
  double misses;  ///< Up to the next position, or to the end if this is the last.
  bool is_last;

  Vector features() const {
    const auto blend = knot_weights(bits);
    Vector all(weight_count);
    for (std::size_t i = 0; i < weight_count; ++i)
      all[i] = blend[i / terms_a_knot] * terms[i % terms_a_knot];
    return all;
  }
};

class SelfPlay {
 public:
  void play_a_game() {
    for (Clues clues; take_a_shot(clues);) {
    }
  }

  std::vector<Position> positions;

 private:
  /// Openings come again and again, and are the slowest to count.
  LayoutSample sample_in(const Clues& clues) {
    constexpr int unshot_in_an_opening = 96;
    const auto take_sample = [&](std::size_t layouts) {
      return uniform_sample(*sweep_layouts(*PartialLayout::of(clues), default_counting_memory, {}),
                            layouts, random_, {});
    };
    if (unshot_cells(clues).size() < unshot_in_an_opening) return take_sample(sample_size);
    if (!openings_.contains(clues.marks)) openings_[clues.marks] = take_sample(sample_size);
    return openings_[clues.marks];
  }

  bool take_a_shot(Clues& clues) {
    const LayoutSample sample = sample_in(clues);
    const std::size_t size = sample.layouts.size();
    if (size == 1) return positions.back().is_last = true, false;
    AnswerTable table(clues, sample.layouts);
    const Forecast& shot = table.forecasts().front();
    if (shot.misses > 0 && sample.complete) {
      play_out(table, table.everything(), table.forecasts());
      return false;
    }
    if (shot.misses > 0) {
      positions.push_back({evaluation_terms(table.forecasts(), size), sample.bits, 0, false});
    }
    // Any layout of the sample is as good as the true one.
    answer_shot(clues, random_.pick(sample.layouts), shot.cell);
    const int answer = answer_index(clues.marks[shot.cell]);
    // Luck is taken out: the chance of a miss is charged, and so are bits beyond those expected.
    const double luck = std::log2(1.0 * size / shot.counts[answer]) - shot.information / size;
    positions.back().misses += 1.0 * shot.misses / size + misses_per_bit * luck;
    return true;
  }

  /// Returns the misses, summed over the group, and keeps some of the positions on the way.
  double play_out(AnswerTable& table, AnswerTable::Group group, AnswerTable::Forecasts forecasts) {
    const std::size_t index = positions.size();
    const bool kept = group.size() == table.everything().size() ||
                      (group.size() >= 6 && random_.below(100) < group.size());
    if (kept)
      positions.push_back(
          {evaluation_terms(forecasts, group.size()), std::log2(group.size()), 0, true});
    const Forecast shot = std::ranges::min(forecasts, &Forecast::is_better_than);
    double misses = shot.misses;
    table.for_each_outcome(group, forecasts, shot, 2, [&](auto part, auto next) {
      if (!next.empty()) misses += play_out(table, part, next);
    });
    if (kept) positions[index].misses = misses / group.size();
    return misses;
  }

  Random random_{1};
  std::map<decltype(Clues::marks), LayoutSample> openings_;
};

/// By Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
Vector solve(std::vector<Vector> rows, Vector sums) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (std::size_t other = 0; other < rows.size(); ++other) {
      if (other == i) continue;
      const double factor = rows[other][i] / rows[i][i];
      rows[other] -= factor * rows[i];
      sums[other] -= factor * sums[i];
    }
  }
  for (std::size_t i = 0; i < rows.size(); ++i) sums[i] /= rows[i][i];
  return sums;
}

/// The weights explain the misses beyond `misses_per_bit`.
Vector fit(const std::vector<Position>& positions) {
  std::vector<Vector> products(weight_count, Vector(weight_count));
  for (std::size_t i = 0; i < weight_count; ++i) products[i][i] = ridge;
  Vector sums(weight_count);
  Vector trace(weight_count);
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const Position& here = positions[i];
    Vector change = here.features();
    trace = lambda * trace + change;
    double excess = here.misses - misses_per_bit * here.bits;
    if (!here.is_last) {
      change -= positions[i + 1].features();
      excess += misses_per_bit * positions[i + 1].bits;
    }
    for (std::size_t row = 0; row < weight_count; ++row) products[row] += trace[row] * change;
    sums += excess * trace;
    if (here.is_last) trace = 0;
  }
  return solve(products, sums);
}

}  // namespace

int main(int argc, char** argv) {
  const int games = argc > 1 ? std::stoi(argv[1]) : 800;
  SelfPlay play;
  for (int game = 0; game < games; ++game) play.play_a_game();
  const Vector weights = fit(play.positions);
  std::printf("// Made by tuning/battleship_evaluation.cpp from %d games. A row for each knot.\n",
              games);
  for (std::size_t i = 0; i < weight_count; ++i) {
    const std::size_t term = i % terms_a_knot;
    std::printf("%s%.4fF%s",
                term == 0       ? "{"
                : term % 8 == 0 ? "\n "
                                : " ",
                weights[i], term + 1 == terms_a_knot ? "},\n" : ",");
  }
}
