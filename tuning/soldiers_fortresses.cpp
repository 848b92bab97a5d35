// Prints the table in include/games/engines/sixteen_soldiers/fortresses.hpp, which says what a
// fortress is. It tries every connected interior with a short enough boundary, and then every way
// to guard that boundary against jumps. Usage: soldiers_fortresses [MOST SOLDIERS]

#include <algorithm>
#include <bit>
#include <cstdio>
#include <set>
#include <string>
#include <vector>

#include <games/engines/sixteen_soldiers/fortresses.hpp>

using namespace games::detail;
using namespace games::detail::soldiers;

namespace {

class Finder {
 public:
  /// One soldier moves in the interior, and the others are guards.
  explicit Finder(int most_soldiers) : most_guards_(most_soldiers - 1) {
    for (std::uint64_t left = points; left != 0;) {
      const int lowest = pop_lowest(left);
      enclose({0, bit(lowest)}, lowest);
    }
  }

  const std::set<Fortress>& found() const { return found_; }

 private:
  /// A shape that leaves no room outside for a whole army is of use only to a side that is winning.
  bool is_too_large(Fortress shape) const {
    return std::popcount(shape.guards) > most_guards_ ||
           std::popcount(points & ~shape.guards & ~shape.interior) < army_size;
  }

  /// Each neighbour of the interior becomes a guard, or joins the interior.
  void enclose(Fortress shape, int lowest) {
    if (is_too_large(shape)) return;
    std::uint64_t open = 0;
    for (std::uint64_t left = shape.interior; left != 0;)
      open |= links[pop_lowest(left)].neighbours & ~shape.guards & ~shape.interior;
    if (open == 0) {
      if (std::popcount(shape.interior) > 1) block_jumps(shape);
      return;
    }
    const int point = std::countr_zero(open);
    enclose({shape.guards | bit(point), shape.interior}, lowest);
    if (point > lowest) enclose({shape.guards, shape.interior | bit(point)}, lowest);
  }

  /// A jump from outside over a guard is blocked by another guard, at one end or the other.
  void block_jumps(Fortress shape) {
    if (is_too_large(shape)) return;
    const std::uint64_t outside = points & ~shape.guards & ~shape.interior;
    for (std::uint64_t left = outside; left != 0;) {
      const int from = pop_lowest(left);
      for (std::uint64_t landings = links[from].landings & ~shape.guards; landings != 0;) {
        const int to = pop_lowest(landings);
        if ((shape.guards & bit((from + to) / 2)) == 0) continue;
        block_jumps({shape.guards | bit(from), shape.interior});
        if ((outside & bit(to)) != 0) block_jumps({shape.guards | bit(to), shape.interior});
        return;
      }
    }
    found_.insert(shape);
  }

  int most_guards_;
  std::set<Fortress> found_;
};

/// Whether whoever holds `special` also holds `general`.
bool implies(Fortress special, Fortress general) {
  return (general.guards & ~special.guards) == 0 && (special.interior & ~general.interior) == 0 &&
         (general.interior & ~special.interior & ~special.guards) == 0;
}

std::string names_of(std::uint64_t set) {
  std::string names;
  while (set != 0) {
    const int point = pop_lowest(set);
    names += {static_cast<char>('a' + point % files), static_cast<char>('1' + point / files), ' '};
  }
  names.pop_back();
  return names;
}

}  // namespace

int main(int argc, char** argv) {
  const Finder finder(argc > 1 ? std::stoi(argv[1]) : 9);
  std::vector<Fortress> table;
  for (const Fortress shape : finder.found()) {
    const auto is_more_general = [&](Fortress other) {
      return other != shape && implies(shape, other);
    };
    if (shape == std::ranges::min(reflections_of(shape)) &&
        std::ranges::none_of(finder.found(), is_more_general)) {
      table.push_back(shape);
    }
  }
  std::ranges::stable_sort(table, {}, [](Fortress shape) { return std::popcount(shape.guards); });
  for (const Fortress shape : table) {
    std::printf("    Fortress{points_of(\"%s\"), points_of(\"%s\")},\n",
                names_of(shape.guards).c_str(), names_of(shape.interior).c_str());
  }
}
