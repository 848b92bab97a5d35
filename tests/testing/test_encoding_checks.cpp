#include <algorithm>

#include <games/learning/batch.hpp>
#include <games/rules/battleship/encoding.hpp>
#include <games/rules/focus/encoding.hpp>
#include <games/rules/paratrooper/encoding.hpp>
#include <games/rules/sixteen_soldiers/encoding.hpp>
#include <games/rules/tac_tickle/encoding.hpp>
#include <games/rules/wythoff/encoding.hpp>
#include <games/testing/encoding_checks.hpp>

#include "support.hpp"
#include "testing/nim.hpp"

using namespace games;

namespace {

struct FaultyNim : support::Nim {
  std::string_view fault;
};

struct LeakingBattleship : Battleship {};

/// A variant in which only the first free cell may be shot, and whose planes are all empty.
struct BlindBattleship : Battleship {
  template <class Position, class Visit>
  void for_each_move(const Position& position, Visit&& visit) const {
    Battleship::for_each_move(position, [&](Move move) { return visit(move), false; });
  }
};

/// A variant in which even a capture is quiet.
struct QuietSoldiers : SixteenSoldiers {
  bool is_quiet(const State&, Move) const { return true; }
};

}  // namespace

template <>
class games::Encoding<LeakingBattleship> : public Encoding<Battleship> {
 public:
  using Encoding<Battleship>::Encoding;

  void observe_from_state(const Battleship::State& state, Player player,
                          std::span<std::int8_t> planes) const {
    Encoding<Battleship>::observe_from_state(state, opponent(player), planes);
  }
};

template <>
class games::Encoding<BlindBattleship> : public Encoding<Battleship> {
 public:
  using Encoding<Battleship>::Encoding;

  void observe(const Battleship::View&, std::span<std::int8_t>) const {}
};

template <>
class games::Encoding<QuietSoldiers> : public Encoding<SixteenSoldiers> {
 public:
  using Encoding<SixteenSoldiers>::Encoding;
};

template <>
class games::Encoding<FaultyNim> {
 public:
  explicit Encoding(const FaultyNim& game) : fault_(game.fault) {}

  Shapes shapes() const { return {1, 1, 1, 2, fault_ == "observe" ? 1 : 20}; }
  int action_of(int move) const { return fault_ == "action_of" ? move : move - 1; }
  int move_of(int action) const { return fault_ == "move_of" ? 1 : action + 1; }

  void observe(FaultyNim::State state, Player, std::span<std::int8_t> planes) const {
    planes[0] = static_cast<std::int8_t>(state.stones);
  }

  void mark_legal(FaultyNim::State state, std::span<std::uint64_t> words) const {
    words[0] = fault_ == "mark_legal" || state.stones >= 2 ? 3 : state.stones;
  }

  std::vector<Symmetry> symmetries() const {
    if (fault_ == "identity") return {{{0}, {1, 0}}};
    if (fault_ == "permutation") return {{{0}, {0, 1}}, {{0}, {1, 1}}};
    if (fault_ == "turns the actions") return {{{0}, {0, 1}}, {{0}, {1, 0}}};
    return {{{0}, {0, 1}}};
  }

 private:
  std::string_view fault_;
};

TEST_CASE("the six encodings conform") {
  const ConformanceSettings few{.games = 3};
  CHECK_NOTHROW(check_encoding(Battleship(), few));
  CHECK_NOTHROW(check_encoding(Focus(), few));
  CHECK_NOTHROW(check_encoding(Paratrooper(), few));
  CHECK_NOTHROW(check_encoding(SixteenSoldiers(), few));
  CHECK_NOTHROW(check_encoding(TacTickle(), few));
  CHECK_NOTHROW(check_encoding(Wythoff({.piles = {9, 9}}), few));
}

TEST_CASE("Battleship's encoding conforms on seas of other kinds") {
  const ConformanceSettings few{.games = 3};
  CHECK_NOTHROW(check_encoding(Battleship({.width = 3, .height = 4, .ships = {2, 1}}), few));
  CHECK_NOTHROW(check_encoding(Battleship({.width = 16, .height = 16, .numbers = false}), few));
  CHECK_NOTHROW(check_encoding(Battleship({.ships = {2, 1}, .mask = "..~../...../~...~"}), few));
}

TEST_CASE("the kit finds an observation from the state that differs from the view's") {
  CHECK_RAISES(check_encoding(LeakingBattleship()), Error, "observe_from_state");
}

TEST_CASE("a variant does not use the shortcuts that its encoding inherits") {
  const BasicBatch<BlindBattleship> batch({}, {.size = 1});
  CHECK(std::ranges::count(batch.legal_mask(), 1) == 1);
  CHECK(std::ranges::max(batch.observations()) == 0);
  // The inherited `is_irreversible` holds for captures, which the kit would find to be quiet.
  CHECK_NOTHROW(check_encoding(QuietSoldiers()));
}

TEST_CASE("the kit names the member of an encoding that is at fault") {
  CHECK_NOTHROW(check_encoding(FaultyNim()));
  for (const char* fault :
       {"observe", "move_of", "mark_legal", "identity", "permutation", "turns the actions"}) {
    CHECK_RAISES(check_encoding(FaultyNim{{}, fault}), Error, fault);
  }
  CHECK_RAISES(check_encoding(FaultyNim{{}, "action_of"}), Error, "action_of");
}
