#pragma once

// Matches and engines with the game's type erased. A virtual call starts a whole operation, such as
// a search; there is none at a node.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <typeinfo>
#include <utility>
#include <vector>

#include <games/play/clock.hpp>
#include <games/play/match.hpp>
#include <games/play/settings.hpp>
#include <games/runtime/any_state.hpp>
#include <games/runtime/search_tree.hpp>
#include <games/search/analysis.hpp>
#include <games/search/long_proof/job_solver.hpp>
#include <games/search/solution.hpp>

namespace games {

/// Returns the first state of a game with a random set-up. It may be called from several threads.
template <Game G>
using Deal = std::function<typename G::State(const G& game, Random& random, const Stop& stop)>;

namespace detail {

class AnyView;
class AnyMatch;

using ViewEvaluation = std::function<double(std::unique_ptr<AnyView>)>;

/// An engine for one game with one set of options.
class AnyEngine {
 public:
  virtual ~AnyEngine() = default;
  virtual std::string choose(const AnyView& view, const Stop& stop,
                             const std::optional<TimeLeft>& time) = 0;
  virtual Analysis analyze(const AnyView& view, const AnalysisRequest& request, const Stop& stop,
                           const std::optional<TimeLeft>& time) = 0;
  virtual std::uint64_t search_count() const = 0;
  virtual void set_search_count(std::uint64_t count) = 0;
};

/// The operations on a match that need no hidden information.
class AnyView {
 public:
  virtual ~AnyView() = default;
  virtual std::unique_ptr<AnyView> clone() const = 0;

  /// Returns null for a view that lacks hidden information.
  virtual AnyMatch* as_match() { return nullptr; }
  virtual std::optional<Player> viewer() const { return std::nullopt; }
  virtual std::unique_ptr<AnyView> view(Player player) const = 0;
  virtual AnyState::Pointer state() const = 0;

  /// The typed game, match, view or `Deal` inside; null if there is none of this type.
  template <class T>
  const T* get_if() const {
    return static_cast<const T*>(find(typeid(T)));
  }

  virtual std::vector<std::string> legal_moves() const = 0;
  virtual std::uint64_t count_moves() const = 0;
  virtual bool is_legal(std::string_view move) const = 0;
  virtual std::optional<std::string> random_move(Random& random) const = 0;
  virtual std::size_t length() const = 0;
  /// The moves from number `first` on, counted from 0.
  virtual std::vector<std::string> history(std::size_t first) const = 0;
  virtual Player to_move() const = 0;
  virtual std::optional<Player> winner() const = 0;
  virtual std::optional<std::string> reason() const = 0;
  virtual std::vector<Stack> pieces() const = 0;
  /// Nothing if the game has no `diagram`.
  virtual std::optional<std::string> diagram() const = 0;
  virtual std::string player_name(Player player) const = 0;

  /// Nothing unless the game has secrets, and a notation for its views.
  virtual std::optional<std::string> format_view() const { return std::nullopt; }

  virtual std::unique_ptr<AnyEngine> make_engine(const EngineSettings& settings,
                                                 const ViewEvaluation& evaluate) const = 0;

 private:
  virtual const void* find(const std::type_info& type) const = 0;
};

/// The operations that need the full state, including hidden information.
class AnyMatch : public AnyView {
 public:
  AnyMatch* as_match() final { return this; }

  virtual Event play(std::string_view move) = 0;
  virtual void undo() = 0;
  virtual std::string position() const = 0;
  virtual std::string first_position() const = 0;
  /// Nothing if the game has no `diagram_from`.
  virtual std::optional<std::string> diagram_from(Player side) const = 0;
  /// The view that `format_view` wrote, in a game that has had these moves.
  virtual std::unique_ptr<AnyView> parse_view(std::string_view text,
                                              const std::vector<std::string>& history) const = 0;
  virtual std::uint64_t perft(int depth, const Stop& stop) const = 0;
  virtual Solution solve(const SolveSettings& settings) const = 0;
  virtual MakeJobSolver job_solvers() const = 0;
  virtual void trace(const TraceSettings& settings, const ViewEvaluation& evaluate,
                     TreeBuilder& tree) const = 0;
};

}  // namespace detail

/// What an entry's `open` returns. `open_match`, in <games/runtime/describe.hpp>, makes it.
class OpenedMatch {
 public:
  explicit OpenedMatch(std::unique_ptr<detail::AnyMatch> match) : match_(std::move(match)) {}

  /// The typed game or `BasicMatch` inside; null if there is none of this type.
  template <class T>
  const T* get_if() const {
    return match_->get_if<T>();
  }

 private:
  friend class Match;

  std::unique_ptr<detail::AnyMatch> match_;
};

}  // namespace games
