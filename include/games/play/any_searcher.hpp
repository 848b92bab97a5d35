#pragma once

// A searcher with its type erased, so that an engine can hold any of them.

#include <memory>
#include <optional>
#include <utility>

#include <games/play/determinization.hpp>
#include <games/search/expert.hpp>
#include <games/search/searcher.hpp>

namespace games::detail {

template <Game G>
class AnySearcher {
 public:
  using Result = BasicAnalysis<typename G::Move>;
  using Request = BasicAnalysisRequest<typename G::Move>;

  virtual ~AnySearcher() = default;

  /// Nothing if the game has secrets, and the time ran out before the search could start.
  virtual std::optional<Result> analyze(const G& game, const KnownToMover<G>& known,
                                        const Limits& limits, const Request& request,
                                        Random& random) = 0;
};

template <Game G, class S>
class SearcherModel final : public AnySearcher<G> {
 public:
  using typename AnySearcher<G>::Result;
  using typename AnySearcher<G>::Request;

  explicit SearcherModel(S searcher) : searcher_(std::move(searcher)) {}

  std::optional<Result> analyze([[maybe_unused]] const G& game, const KnownToMover<G>& known,
                                const Limits& limits, const Request& request,
                                Random& random) override {
    if constexpr (Searcher<S, G, KnownToMover<G>>) {
      return searcher_.analyze(known, limits, request, random.next());
    } else {
      return search_imagined_state(game, searcher_, known, limits, request, random);
    }
  }

 private:
  S searcher_;
};

template <Game G, class S>
std::unique_ptr<AnySearcher<G>> erase_searcher(S searcher) {
  constexpr bool fits = Searcher<S, G> || Searcher<S, G, KnownToMover<G>>;
  static_assert(
      fits,
      "a searcher must be movable, and have: BasicAnalysis<Move> analyze(const "
      "History<G>&, const Limits&, const BasicAnalysisRequest<Move>&, std::uint64_t seed)");
  if constexpr (fits) {  // So that the assertion is the only error.
    return std::make_unique<SearcherModel<G, S>>(std::move(searcher));
  }
  return nullptr;
}

}  // namespace games::detail
