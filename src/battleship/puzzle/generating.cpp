#include "battleship/puzzle/generating.hpp"

#include <cmath>
#include <utility>

#include <games/core/error.hpp>
#include <games/core/text.hpp>

#include "battleship/answer.hpp"
#include "battleship/layouts/sampling.hpp"
#include "battleship/puzzle/explaining.hpp"
#include "battleship/puzzle/grading.hpp"
#include "battleship/puzzle/search.hpp"

namespace games::detail::battleship {

namespace {

// Effort is counted, never timed, so that a seed gives the same puzzle on every machine.
constexpr int most_attempts = 400;
constexpr std::int64_t nodes_for_one_proof = 100'000;
constexpr std::int64_t nodes_before_fallback = 600'000;
constexpr std::int64_t most_nodes = 30'000'000;
constexpr int attempts_before_fallback = 40;
constexpr double rating_tolerance = 0.1;

bool is_solved_by_rules(const Clues& clues, Rule hardest) {
  const Deducer deducer(clues);
  Board board = deducer.givens().start;
  deducer.run(board, hardest);
  return board.open.empty();
}

/// Starts from every clue of a layout, and removes them in random order while the puzzle stays
/// solvable at the difficulty.
class Generator {
 public:
  Generator(Clues sea, ClueKind kind, Difficulty difficulty, Random& random, Stop stop)
      : sea_(std::move(sea)),
        kind_(kind),
        difficulty_(difficulty),
        random_(random),
        stop_(std::move(stop)) {}

  std::int64_t nodes() const { return nodes_; }

  /// Nothing if this layout and this random order give no puzzle of the difficulty.
  std::optional<Clues> attempt(const Cells& layout) {
    gave_up_ = false;
    Clues clues = with_all_clues(sea_, layout, kind_);
    if (!is_solvable(clues)) return std::nullopt;
    const Cells hints = marked(sea_, Mark::unknown) - marked(clues, Mark::unknown);
    // Remove water first: a ship's cell says more, so fewer hints remain.
    for (const Cells& group : {hints - layout, hints & layout}) {
      std::vector<Mark*> marks;
      for (const int cell : group) marks.push_back(&clues.marks[cell]);
      remove_redundant(clues, marks, Mark::unknown);
    }
    if (difficulty_ == Difficulty::hard && kind_ == ClueKind::tallies) {
      std::vector<std::optional<int>*> tallies;
      for (auto* line : {&clues.row_tallies, &clues.column_tallies}) {
        for (auto& tally : *line) {
          if (tally) tallies.push_back(&tally);
        }
      }
      remove_redundant(clues, tallies, {});
    }
    if (gave_up_ || is_too_easy(clues)) return std::nullopt;
    return clues;
  }

 private:
  template <class Clue>
  void remove_redundant(const Clues& clues, std::vector<Clue*>& parts, const Clue& blank) {
    random_.shuffle(parts);
    for (Clue* part : parts) {
      const Clue kept = std::exchange(*part, blank);
      if (gave_up_ || !is_solvable(clues)) *part = kept;
    }
  }

  bool is_solvable(const Clues& clues) {
    stop_.check();
    if (difficulty_ == Difficulty::easy) return is_solved_by_rules(clues, hardest_easy_rule);
    if (difficulty_ == Difficulty::medium) return is_solved_by_rules(clues, hardest_medium_rule);
    LayoutSearch search(clues, nodes_for_one_proof, stop_);
    const auto layouts = search.layouts(2);
    nodes_ += search.nodes();
    gave_up_ = !layouts;
    return layouts && layouts->size() == 1;
  }

  bool is_too_easy(const Clues& clues) const {
    if (difficulty_ == Difficulty::easy) return false;
    return is_solved_by_rules(
        clues, difficulty_ == Difficulty::hard ? hardest_medium_rule : hardest_easy_rule);
  }

  Clues sea_;
  ClueKind kind_;
  Difficulty difficulty_;
  Random& random_;
  Stop stop_;
  std::int64_t nodes_ = 0;
  bool gave_up_ = false;
};

/// Each kind, difficulty and rating has its own random stream, and so its own answer.
Random random_for(const WantedPuzzle& wanted, std::uint64_t seed) {
  const auto tenths = static_cast<std::uint64_t>(10 * wanted.rating.value_or(0));
  const std::uint64_t stream = 9 * tenths + 3 * static_cast<std::uint64_t>(wanted.kind) +
                               static_cast<std::uint64_t>(wanted.difficulty);
  return Random(hash_of(seed) ^ hash_of(~stream));
}

/// Gives clues back, in random order, for as long as the puzzle is rated too high. A clue that
/// would make it too easy is passed over.
std::pair<Clues, double> eased(Clues clues, const Clues& all, const WantedPuzzle& wanted,
                               Random& random, const Stop& stop) {
  double rating = grade_of(clues, stop).rating;
  std::vector<int> cells;
  for (const int cell : marked(clues, Mark::unknown) - marked(all, Mark::unknown)) {
    cells.push_back(cell);
  }
  random.shuffle(cells);
  for (const int cell : cells) {
    if (rating <= (1 + rating_tolerance) * *wanted.rating) break;
    clues.marks[cell] = all.marks[cell];
    const Grade grade = grade_of(clues, stop);
    if (grade.difficulty == wanted.difficulty && grade.rating < rating &&
        grade.rating >= (1 - rating_tolerance) * *wanted.rating) {
      rating = grade.rating;
    } else {
      clues.marks[cell] = Mark::unknown;
    }
  }
  return {clues, rating};
}

Clues generate_to_rating(const Clues& sea, const WantedPuzzle& wanted, Random& random,
                         const Stop& stop) {
  constexpr int most_puzzles_too_hard = 12;  // Easing one takes many gradings.
  const FleetSampler sampler(sea, stop);
  Generator generator(sea, wanted.kind, wanted.difficulty, random, stop);
  const auto distance = [&](double rating) { return std::abs(rating / *wanted.rating - 1); };
  std::optional<double> nearest;
  for (int attempts = 0, too_hard = 0;
       attempts < most_attempts && too_hard < most_puzzles_too_hard &&
       generator.nodes() < most_nodes;
       ++attempts) {
    const Cells layout = sampler.draw(random, stop).cells;
    const auto made = generator.attempt(layout);
    if (!made) continue;
    const auto [clues, rating] =
        eased(*made, with_all_clues(sea, layout, wanted.kind), wanted, random, stop);
    if (distance(rating) <= rating_tolerance) return clues;
    too_hard += rating > *wanted.rating;
    if (!nearest || distance(rating) < distance(*nearest)) nearest = rating;
  }
  throw InvalidOption(
      concat("no ", to_string(wanted.difficulty),
             " puzzle of this kind and size came within a tenth of that rating",
             nearest ? concat("; the nearest had about ", std::llround(*nearest)) : ""));
}

}  // namespace

Clues with_all_clues(Clues clues, const Cells& layout, ClueKind kind) {
  const Cells unknown = marked(clues, Mark::unknown);
  mark_shots(clues.marks, layout, unknown - layout, kind == ClueKind::numbers);
  if (kind == ClueKind::numbers) return clues;
  for (const int cell : layout& unknown) clues.marks[cell] = shape_at(layout, cell);
  for (int row = 0; row < clues.height; ++row) {
    clues.row_tallies[row] = (layout & row_cells(clues, row)).size();
  }
  for (int column = 0; column < clues.width; ++column) {
    clues.column_tallies[column] = (layout & column_cells(clues, column)).size();
  }
  return clues;
}

Clues generate_clues(const Clues& sea, const WantedPuzzle& wanted, std::uint64_t seed,
                     const Stop& stop) {
  Random random = random_for(wanted, seed);
  if (wanted.rating) return generate_to_rating(sea, wanted, random, stop);
  const Difficulty difficulty = wanted.difficulty;
  const FleetSampler sampler(sea, stop);
  Generator generator(sea, wanted.kind, difficulty, random, stop);
  std::optional<Clues> fallback;
  int attempts = 0;
  for (; attempts < most_attempts && generator.nodes() < most_nodes; ++attempts) {
    if (fallback &&
        (attempts >= attempts_before_fallback || generator.nodes() > nodes_before_fallback))
      break;
    const Cells layout = sampler.draw(random, stop).cells;
    const auto made = generator.attempt(layout);
    if (!made) continue;
    // Prefer a hard puzzle that a person can finish. Keep any other as a fallback.
    if (difficulty != Difficulty::hard || is_solved_by_case_splits(Deducer(*made), layout, stop)) {
      return *made;
    }
    fallback = made;
  }
  if (fallback) return *fallback;
  if (generator.nodes() >= most_nodes) {
    throw TooLarge("this sea is too large to prove that a hard puzzle on it has no clue to spare");
  }
  throw InvalidOption(concat("none of ", attempts, " layouts of these ships on this sea ",
                             "gives a unique puzzle of the difficulty ", to_string(difficulty)));
}

}  // namespace games::detail::battleship
