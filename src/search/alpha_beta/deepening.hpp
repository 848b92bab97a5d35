#pragma once

#include <algorithm>
#include <optional>
#include <tuple>
#include <vector>

#include <games/search/alpha_beta/root.hpp>

namespace games::detail {

/// Iterative deepening at the root, for one thread. The best move so far is always the first.
class Deepening {
 public:
  Deepening(AnyWorker& worker, std::vector<RootMove> moves, bool all_moves, std::size_t lines)
      : worker_(worker), moves_(std::move(moves)), all_moves_(all_moves), lines_(lines) {}

  /// False if the limits were reached first.
  bool search(int depth) {
    if (all_moves_) {
      score_all(depth);
    } else if (lines_ > 1) {
      search_lines(depth);
    } else {
      search_with_aspiration(0, depth);
    }
    if (worker_.counter().expired()) return false;
    depth_ = depth;
    return true;
  }

  int depth() const { return depth_; }

  /// Of several threads' results, a settled one is best, since it stopped the others. Then comes
  /// the deepest. An unfinished depth may have a better move.
  std::tuple<bool, int, int, Score> rank() const {
    return {is_settled(), depth_, best_found_at_, moves_.front().score};
  }

  /// Whether more depth can change nothing: what is asked for is proved, and no shorter.
  bool is_settled() const {
    const auto settled = [this](const RootMove& root) {
      return is_decisive(root.score) ? proved_distance(root.score) <= depth_ : root.is_exact;
    };
    return std::all_of(moves_.begin(), all_moves_ ? moves_.end() : moves_.begin() + lines_,
                       settled);
  }

  RootResult result() const { return {moves_, depth_, worker_.counter().nodes(), worker_}; }

 private:
  using Place = std::vector<RootMove>::iterator;

  void keep(RootMove& root, Score score) const {
    const auto line = worker_.reply_line();
    root.score = score;
    root.reply_line.assign(line.begin(), line.end());
  }

  void score_all(int depth) {
    auto scored = moves_;
    std::optional<Score> lowest;
    for (auto& root : scored) {
      const Score score = worker_.search_root_move(root.index, depth - 1, -infinite, infinite);
      if (worker_.counter().expired()) {
        // A move that was not searched must not look best.
        root.score = std::max(lowest.value_or(0), -max_evaluation);
        continue;
      }
      keep(root, score);
      root.is_exact = worker_.reached_only_endings();
      lowest = std::min(lowest.value_or(max_evaluation), score);
    }
    if (worker_.counter().expired() && depth_ > 0) return;  // Scores of two depths do not compare.
    moves_ = std::move(scored);
    sort_best_first(moves_, &RootMove::score);
  }

  /// MultiPV: each line is the best of the moves that no earlier line has taken.
  void search_lines(int depth) {
    auto before = moves_;
    for (std::size_t line = 0; line < lines_ && !worker_.counter().expired(); ++line) {
      search_with_aspiration(line, depth);
    }
    if (worker_.counter().expired() && depth_ > 0) {
      moves_ = std::move(before);  // Scores of two depths do not compare.
    } else {
      std::stable_sort(moves_.begin(), moves_.begin() + lines_,
                       [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
    }
  }

  /// Brings the best of the moves from number `first` on to that place. It uses an aspiration
  /// window round the last score, widened until the new one falls inside.
  void search_with_aspiration(std::size_t first, int depth) {
    const Score last = moves_[first].score;
    Score width = depth < 4 || is_decisive(last) ? 0 : worker_.pruning().aspiration_window;
    Score alpha = width > 0 ? last - width : -infinite;
    Score beta = width > 0 ? last + width : infinite;
    while (true) {
      const Score score = find_best(moves_.begin() + first, depth, alpha, beta);
      if (worker_.counter().expired() || (score > alpha && score < beta)) return;
      width *= 3;
      const bool opens = is_decisive(score) || width > 20 * piece_score;
      if (score <= alpha) {
        alpha = opens ? -infinite : score - width;
      } else {
        beta = opens ? infinite : score + width;
      }
    }
  }

  Score find_best(Place first, int depth, Score alpha, Score beta) {
    const auto with_noise = [](Score score, Score noise) {
      return is_decisive(score) ? score : score + noise;
    };
    const Score last = first->score;
    const Score lowest = alpha;
    Score best = -infinite;
    bool is_exact = true;
    for (auto root = first; root != moves_.end() && best < beta; ++root) {
      const Score low = with_noise(alpha, -root->noise);
      const Score high = with_noise(beta, -root->noise);
      const auto score_below = [&](Score limit) {
        return worker_.search_root_move(root->index, depth - 1, low, limit);
      };
      const bool is_first = root == first;
      const std::uint64_t nodes_before = worker_.counter().nodes();
      Score score = score_below(is_first ? high : low + 1);
      if (!is_first && score > low && score < high) score = score_below(high);
      root->nodes += worker_.counter().nodes() - nodes_before;
      if (worker_.counter().expired()) {
        if (!is_proved_loss(last) && is_proved_loss(first->score)) fall_back_on(first, root, last);
        return best;
      }
      is_exact = is_exact && worker_.reached_only_endings();
      best = std::max(best, with_noise(score, root->noise));
      if (score > low) {
        alpha = best;
        best_found_at_ = depth;
        keep(*root, score);
        std::rotate(first, root, root + 1);
      }
    }
    first->is_exact = is_exact && best > lowest && best < beta;
    return best;
  }

  /// The limits came when every move tried so far was proved lost. That proves nothing of the
  /// position, so the next move takes their place, with the score of the last finished depth.
  static void fall_back_on(Place first, Place untried, Score score) {
    untried->score = score;
    untried->reply_line.clear();
    std::rotate(first, untried, untried + 1);
  }

  AnyWorker& worker_;
  std::vector<RootMove> moves_;
  bool all_moves_;
  std::size_t lines_;
  int depth_ = 0;
  int best_found_at_ = 0;
};

}  // namespace games::detail
