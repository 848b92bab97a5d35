#pragma once

// The players of a tournament, with their types erased. Before a run, `maker_for_run` checks each
// player and gives a `PlayerMaker`. For each game that makes an `AnyPlayer`, which holds a
// `fresh_copy` of the player.

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <games/play/clock.hpp>

namespace games {

namespace detail {

/// Copies a player for one game, through `reseeded(seed)` if the player has that member.
template <class Agent>
auto fresh_copy(const Agent& agent, [[maybe_unused]] std::uint64_t seed) {
  if constexpr (requires { agent.reseeded(seed); }) {
    return agent.reseeded(seed);
  } else {
    return agent;
  }
}

template <class Agent, class View>
auto choose_move(Agent& agent, const View& view, [[maybe_unused]] const Stop& stop,
                 [[maybe_unused]] const std::optional<TimeLeft>& time) {
  if constexpr (requires { agent.choose_on_clock(view, time, stop); }) {
    return agent.choose_on_clock(view, time, stop);
  } else if constexpr (requires { agent.choose(view, stop); }) {
    return agent.choose(view, stop);
  } else if constexpr (requires { agent.choose(view); }) {
    return agent.choose(view);
  } else {
    static_assert(std::invocable<Agent&, const View&>,
                  "a player is a function of a view, or has choose(view)");
    return agent(view);
  }
}

/// What a seat knows, with the clock if a view has a place for it.
template <class MatchType>
auto view_with_time(const MatchType& match, Player seat,
                    [[maybe_unused]] const std::optional<TimeLeft>& time) {
  auto view = match.view(seat);
  if constexpr (requires { view.set_time_left(time); }) view.set_time_left(time);
  return view;
}

/// One game's copy of a player.
template <class MatchType>
class AnyPlayer {
 public:
  virtual ~AnyPlayer() = default;
  virtual void begin_game(const MatchType& match, Player seat, const GameClock& clock,
                          const Stop& stop) = 0;
  /// Chooses a move on the clock, and plays it.
  virtual void move(MatchType& match, GameClock& clock, const Stop& stop) = 0;
};

template <class MatchType, class Agent>
class PlayerModel final : public AnyPlayer<MatchType> {
 public:
  PlayerModel(const Agent& agent, std::uint64_t seed) : agent_(fresh_copy(agent, seed)) {}

  void begin_game([[maybe_unused]] const MatchType& match, [[maybe_unused]] Player seat,
                  [[maybe_unused]] const GameClock& clock,
                  [[maybe_unused]] const Stop& stop) override {
    if constexpr (requires { agent_.begin_game(match.view(seat), stop); }) {
      agent_.begin_game(view_with_time(match, seat, clock.time_left(seat)), stop);
    }
  }

  void move(MatchType& match, GameClock& clock, const Stop& stop) override {
    const Player seat = match.to_move();
    const std::optional<TimeLeft> time = clock.time_left(seat);
    const auto view = view_with_time(match, seat, time);
    clock.start(seat);
    const auto chosen = choose_move(agent_, view, time ? stop.after(time->seconds) : stop, time);
    clock.stop();
    match.play(chosen);
  }

 private:
  decltype(fresh_copy(std::declval<const Agent&>(), 0)) agent_;
};

/// Makes one game's copy of a player, from that game's seed.
template <class MatchType>
using PlayerMaker = std::function<std::unique_ptr<AnyPlayer<MatchType>>(std::uint64_t seed)>;

/// The maker refers to the player, which must outlive it.
template <class MatchType, class Agent>
PlayerMaker<MatchType> maker_of(const Agent& agent) {
  return [&agent](std::uint64_t seed) {
    return std::make_unique<PlayerModel<MatchType, Agent>>(agent, seed);
  };
}

/// Readies a player for a run. One with `for_run` is replaced by what that returns, which lives as
/// long as the maker. It raises if it cannot play at all, and would otherwise forfeit every game.
template <class MatchType, class Agent>
PlayerMaker<MatchType> maker_for_run(const Agent& agent, [[maybe_unused]] const MatchType& match,
                                     [[maybe_unused]] const Stop& stop) {
  if constexpr (requires { agent.for_run(match.view(), stop); }) {
    using Own = decltype(agent.for_run(match.view(), stop));
    return [own = std::make_shared<const Own>(agent.for_run(match.view(), stop))](
               std::uint64_t seed) { return maker_of<MatchType>(*own)(seed); };
  } else {
    if constexpr (requires { agent.check_can_play(match.view()); }) {
      agent.check_can_play(match.view());
    }
    return maker_of<MatchType>(agent);
  }
}

}  // namespace detail

/// A player with its name, for a tournament of `BasicMatch<G>` or of `Match`. A player is a
/// function from a view to a move, or an object with `choose(view)`. docs/tournaments.md lists the
/// members that it may add.
template <class MatchType>
class BasicEntrant {
 public:
  /// Keeps a copy of the player.
  template <class Agent>
  BasicEntrant(std::string name, const Agent& agent) : name_(std::move(name)) {
    using Kept = std::decay_t<Agent>;
    std::shared_ptr<const Kept> kept;
    if constexpr (std::copy_constructible<Kept>) {
      kept = std::make_shared<const Kept>(agent);
    } else {
      kept = std::make_shared<const Kept>(agent.reseeded(0));
    }
    for_run_ = [kept](const MatchType& match, const Stop& stop) {
      return detail::maker_for_run(*kept, match, stop);
    };
  }

  const std::string& name() const { return name_; }

  /// For the library's own use.
  detail::PlayerMaker<MatchType> maker(const MatchType& match, const Stop& stop) const {
    return for_run_(match, stop);
  }

 private:
  std::string name_;
  std::function<detail::PlayerMaker<MatchType>(const MatchType&, const Stop&)> for_run_;
};

}  // namespace games
