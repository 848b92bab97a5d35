#pragma once

#include <vector>

#include <games/core/bits.hpp>

namespace games::detail::paratrooper_search {

/// Why a choice of noughts fails: the paratrooper has a strategy that stays within the relevance
/// zone. It also beats any other noughts that miss the zone and include the `helpful_noughts`.
template <int Words>
struct Refutation {
  Bits<Words> zone;
  Bits<Words> helpful_noughts;
};

/// The refutations found at one node of the guards. They live on top of a stack that the whole
/// search shares.
template <int Words>
class Refutations {
 public:
  using Cells = Bits<Words>;

  explicit Refutations(std::vector<Refutation<Words>>& stack)
      : stack_(stack), first_(stack.size()) {}
  Refutations(const Refutations&) = delete;
  Refutations& operator=(const Refutations&) = delete;
  ~Refutations() { stack_.resize(first_); }

  /// The union of the zones.
  const Cells& zone() const { return zone_; }

  void add(const Refutation<Words>& refutation) {
    stack_.push_back(refutation);
    zone_ |= refutation.zone;
  }

  bool rule_out(const Cells& noughts) const {
    for (auto at = first_; at < stack_.size(); ++at) {
      const auto& [zone, helpful_noughts] = stack_[at];
      if (!zone.intersects(noughts) && (helpful_noughts - noughts).empty()) return true;
    }
    return false;
  }

  /// The cells of `among` that are not ruled out as a pair with `cell`.
  Cells partners(int cell, Cells among) const {
    for (auto at = first_; at < stack_.size(); ++at) {
      const auto& [zone, helpful_noughts] = stack_[at];
      if (zone.contains(cell)) continue;
      const Cells missing = helpful_noughts - Cells::of(cell);
      if (missing.empty()) among &= zone;
      if (missing.size() == 1) among -= missing - zone;
    }
    return among;
  }

 private:
  std::vector<Refutation<Words>>& stack_;
  std::size_t first_;
  Cells zone_;
};

}  // namespace games::detail::paratrooper_search
