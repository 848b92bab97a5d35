#pragma once

// The one place where a game's type is erased. A virtual call starts a whole operation, such as a
// search; there is none at a node.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

#include <games/play/match.hpp>
#include <games/play/settings.hpp>
#include <games/search/analysis.hpp>
#include <games/search/solution.hpp>

namespace games::detail {

class AnyView;
class AnyMatch;

using ViewEvaluation = std::function<double(std::unique_ptr<AnyView>)>;

/// An engine's search for one game with one set of options.
class AnyThinker {
 public:
  virtual ~AnyThinker() = default;
  virtual Analysis think(const AnyView& view, const AnalysisRequest& request, const Stop& stop,
                         std::uint64_t call) = 0;
  virtual std::optional<std::string> forced_move(const AnyView& view) const = 0;
};

/// What can be asked of a match without knowing its secrets.
class AnyView {
 public:
  virtual ~AnyView() = default;
  virtual std::unique_ptr<AnyView> clone() const = 0;

  /// Null for a view that has secrets kept from it.
  virtual AnyMatch* as_match() { return nullptr; }
  virtual std::optional<Player> viewer() const { return std::nullopt; }
  virtual std::unique_ptr<AnyView> view(Player player) const = 0;

  /// The typed game, match or view inside, if it is of this type.
  virtual const void* find(const std::type_info& type) const = 0;

  virtual std::vector<std::string> legal_moves() const = 0;
  virtual bool is_legal(std::string_view move) const = 0;
  virtual std::size_t length() const = 0;
  /// The moves from number `first` on, counted from 0.
  virtual std::vector<std::string> history(std::size_t first) const = 0;
  virtual Player to_move() const = 0;
  virtual std::optional<Player> winner() const = 0;
  virtual std::optional<std::string> reason() const = 0;
  virtual std::vector<Stack> pieces() const = 0;
  virtual std::string diagram() const = 0;
  virtual std::string player_name(Player player) const = 0;

  virtual std::unique_ptr<AnyThinker> thinker(const EngineSettings& settings,
                                              const ViewEvaluation& evaluate) const = 0;
};

/// What only the referee can do.
class AnyMatch : public AnyView {
 public:
  AnyMatch* as_match() final { return this; }

  virtual Event play(std::string_view move) = 0;
  virtual void undo() = 0;
  virtual void play_opening(int moves, Random& random) = 0;
  virtual std::string position() const = 0;
  virtual std::string first_position() const = 0;
  virtual std::uint64_t perft(int depth, const Stop& stop) const = 0;
  virtual Solution solve(const SolveSettings& settings) const = 0;
};

}  // namespace games::detail
