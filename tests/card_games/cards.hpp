#pragma once

// Each player is dealt one of eight cards, and the first to name the other's wins. Once in a game,
// a player may instead peek, and alone learn whether that card is odd.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>

#include <games/core/text.hpp>
#include <games/learning/encoding.hpp>

/// With both cards face up: chance, but no secrets.
struct OpenCards {
  static constexpr int cards = 8;
  static constexpr int peek = cards;

  using Move = int;  ///< A card, or `peek`.

  struct State {
    std::array<int, 2> card{};
    std::array<unsigned, 2> played{};  ///< Each player's moves so far, as a set of bits.
    games::Player mover = 0;

    bool operator==(const State&) const = default;
  };

  static bool has_played(const State& state, games::Player player, Move move) {
    return (state.played[player] >> move & 1U) != 0;
  }

  static bool has_won(const State& state, games::Player player) {
    return has_played(state, player, state.card[games::opponent(player)]);
  }

  static bool is_finished(const State& state) { return has_won(state, 0) || has_won(state, 1); }

  State deal(games::Random& random) const {
    return {.card = {static_cast<int>(random.below(cards)), static_cast<int>(random.below(cards))}};
  }

  games::Player to_move(const State& state) const { return state.mover; }
  std::optional<games::Player> winner(const State& state) const { return has_won(state, 1); }

  template <class Visit>
  void for_each_move(const State& state, Visit&& visit) const {
    if (!is_finished(state)) for_each_unplayed(state.played[state.mover], visit);
  }

  template <class Visit>
  static void for_each_unplayed(unsigned played, Visit& visit) {
    for (Move move = 0; move <= peek; ++move) {
      if ((played >> move & 1U) == 0 && !visit(move)) return;
    }
  }

  State after(State state, Move move) const {
    state.played[state.mover] |= 1U << move;
    state.mover = games::opponent(state.mover);
    return state;
  }

  std::string format_move(Move move) const { return std::to_string(move); }

  Move parse_move(std::string_view text) const {
    if (text.size() != 1 || text[0] < '0' || text[0] > '0' + peek) {
      throw games::IllegalMove("a move is a digit from 0 to 8");
    }
    return text[0] - '0';
  }

  std::string format_state(const State& state) const {
    return games::detail::concat(state.card[0], ' ', state.card[1], ' ', state.played[0], ' ',
                                 state.played[1], ' ', state.mover);
  }

  State parse_state(std::string_view text) const {
    State state;
    std::istringstream in{std::string(text)};
    in >> state.card[0] >> state.card[1] >> state.played[0] >> state.played[1] >> state.mover;
    if (!in) throw games::ParseError("a position is five numbers");
    return state;
  }
};

/// With both cards face down. It has no `diagram`, so only its encoding shows a view.
struct HiddenCards : OpenCards {
  struct View {
    games::Player player = 0;
    State state{};            ///< With 0 for the other's card.
    unsigned candidates = 0;  ///< The cards that the other may hold, as a set of bits.
    bool finished = false;

    bool operator==(const View&) const = default;
  };

  using OpenCards::for_each_move;
  using OpenCards::to_move;

  games::Player to_move(const View& view) const { return view.state.mover; }

  template <class Visit>
  void for_each_move(const View& view, Visit&& visit) const {
    if (!view.finished) for_each_unplayed(view.state.played[view.state.mover], visit);
  }

  View view(const State& state, games::Player player) const {
    View seen{.player = player, .state = state, .finished = is_finished(state)};
    const int secret = std::exchange(seen.state.card[games::opponent(player)], 0);
    for (int card = 0; card < cards; ++card) {
      const bool fits_guesses =
          has_won(state, player) ? card == secret : !has_played(state, player, card);
      const bool fits_peek = !has_played(state, player, peek) || card % 2 == secret % 2;
      if (fits_guesses && fits_peek) seen.candidates |= 1U << card;
    }
    return seen;
  }

  State imagine(const View& view, games::Random& random) const {
    State state = view.state;
    int& card = state.card[games::opponent(view.player)];
    card = static_cast<int>(random.below(cards));
    while ((view.candidates >> card & 1U) == 0) card = static_cast<int>(random.below(cards));
    return state;
  }
};

/// Two rows: the player's own card, and the cards that the other may hold.
struct CardEncoding {
  explicit CardEncoding(const OpenCards& /*game*/) {}

  games::Shapes shapes() const { return {1, 2, OpenCards::cards, OpenCards::peek + 1}; }
  int action_of(int move) const { return move; }
  int move_of(int action) const { return action; }

  void observe(const OpenCards::State& state, games::Player player,
               std::span<std::int8_t> planes) const {
    planes[state.card[player]] = 1;
    planes[OpenCards::cards + state.card[games::opponent(player)]] = 1;
  }

  void observe(const HiddenCards::View& view, std::span<std::int8_t> planes) const {
    planes[view.state.card[view.player]] = 1;
    for (int card = 0; card < OpenCards::cards; ++card) {
      planes[OpenCards::cards + card] = static_cast<std::int8_t>(view.candidates >> card & 1U);
    }
  }
};

template <>
class games::Encoding<OpenCards> : public CardEncoding {
  using CardEncoding::CardEncoding;
};

template <>
class games::Encoding<HiddenCards> : public CardEncoding {
  using CardEncoding::CardEncoding;
};
