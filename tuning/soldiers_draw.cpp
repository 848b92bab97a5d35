// Prints tests/data/soldiers_draw.tsv: for each side of Sixteen Soldiers with optional captures, a
// strategy that reaches a fortress against any play. scripts/check-soldiers-draw.py checks it.
// The search is an AND/OR search over whole turns, with iterative deepening.

#include <algorithm>
#include <bit>
#include <climits>
#include <cstdio>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include <games/engines/sixteen_soldiers/fortresses.hpp>
#include <games/rules/sixteen_soldiers.hpp>

using namespace games;
using namespace games::detail::soldiers;

namespace {

using State = SixteenSoldiers::State;

const SixteenSoldiers game;

struct Turn {
  std::vector<SixteenSoldiers::Move> moves;
  State end;
};

void add_turns(const Turn& begun, std::vector<Turn>& turns) {
  game.for_each_move(begun.end, [&](SixteenSoldiers::Move move) {
    Turn turn{begun.moves, game.after(begun.end, move)};
    if (move != SixteenSoldiers::stop) turn.moves.push_back(move);
    if (turn.end.mover == begun.end.mover) {
      add_turns(turn, turns);
    } else {
      turns.push_back(turn);
    }
    return true;
  });
}

/// Those that capture most come first.
std::vector<Turn> turns_from(const State& state) {
  std::vector<Turn> turns;
  add_turns({{}, state}, turns);
  std::ranges::stable_sort(turns, {}, [](const Turn& turn) { return std::popcount(turn.end.own); });
  return turns;
}

std::string text_of(const Turn& turn) {
  std::string text = game.format_move(turn.moves.front()).substr(0, 2);
  for (const auto move : turn.moves) text += game.format_move(move).substr(2);
  return text;
}

/// One player's search for a fortress at their own end of the board.
class FortressSearch {
 public:
  explicit FortressSearch(Player defender) : defender_(defender) {
    for (const Fortress shape : fortress_shapes) {
      for (const int mirrored : {0, 1}) {
        guards_.push_back(reflections_of(shape)[2 * defender + mirrored].guards);
      }
    }
  }

  /// How many turns of the defender's it takes. It does not return if there is no way.
  int fewest_turns(const State& state) {
    int turns = 0;
    while (!reaches(state, turns)) ++turns;
    return turns;
  }

  /// Adds the defender's turns from this position on, but for the last, which is plain to see.
  void add_strategy(const State& state, std::map<std::string, std::string>& strategy) {
    const int turns = fewest_turns(state);
    if (turns <= 1) return;
    if (state.mover != defender_) {
      for (const Turn& turn : turns_from(state)) add_strategy(turn.end, strategy);
      return;
    }
    const Turn best = simplest_turn(state, turns);
    if (strategy.emplace(game.format_state(state), text_of(best)).second) {
      add_strategy(best.end, strategy);
    }
  }

 private:
  struct Known {
    int enough = INT_MAX;
    int too_few = -1;
  };

  struct Hash {
    std::size_t operator()(const State& state) const { return game.hash(state); }
  };

  bool reaches(const State& state, int turns) {
    const bool defends = state.mover == defender_;
    const std::uint64_t own = defends ? state.own : state.enemy;
    if (holds_fortress(own, defends ? state.enemy : state.own)) return true;
    // A turn brings at most one guard to its point.
    const auto is_near = [&](std::uint64_t guards) {
      return std::popcount(guards & ~own) <= turns;
    };
    if (turns == 0 || std::ranges::none_of(guards_, is_near)) return false;

    Known& known = known_[state];
    if (turns >= known.enough || turns <= known.too_few) return turns >= known.enough;
    const auto goes_on = [&](const Turn& turn) { return reaches(turn.end, turns - defends); };
    const std::vector<Turn> choices = turns_from(state);
    const bool succeeds =
        defends ? std::ranges::any_of(choices, goes_on) : std::ranges::all_of(choices, goes_on);
    (succeeds ? known.enough : known.too_few) = turns;
    return succeeds;
  }

  /// Of the quickest turns, the one with the fewest replies that hold the defender up.
  Turn simplest_turn(const State& state, int turns) {
    return std::ranges::min(turns_from(state), {}, [&](const Turn& turn) {
      if (!reaches(turn.end, turns - 1)) return INT_MAX;
      return static_cast<int>(std::ranges::count_if(
          turns_from(turn.end), [&](const Turn& reply) { return !reaches(reply.end, turns - 2); }));
    });
  }

  Player defender_;
  std::vector<std::uint64_t> guards_;
  std::unordered_map<State, Known, Hash> known_;
};

}  // namespace

int main() {
  std::map<std::string, std::string> strategy;
  for (const Player player : {0, 1}) {
    FortressSearch search(player);
    std::fprintf(stderr, "%s reaches a fortress in %d turns.\n", game.player_name(player).c_str(),
                 search.fewest_turns(game.start()));
    search.add_strategy(game.start(), strategy);
  }
  std::puts("position\tturn");
  for (const auto& [position, turn] : strategy) {
    std::printf("%s\t%s\n", position.c_str(), turn.c_str());
  }
}
