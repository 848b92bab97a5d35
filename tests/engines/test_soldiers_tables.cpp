#include <cstring>
#include <map>

#include <games/engines/sixteen_soldiers/endgames.hpp>
#include <games/search/retrograde.hpp>

#include "engines/plain_sweeps.hpp"
#include "engines/sixteen_soldiers/table_file.hpp"
#include "support.hpp"

using namespace games;
using namespace games::sixteen_soldiers;
namespace fs = std::filesystem;

namespace {

using State = SixteenSoldiers::State;
using detail::soldiers::Endgames;

const std::shared_ptr<const Tables>& five_soldiers() {
  static const support::ScratchFolder folder;
  static const auto tables = Tables::build(folder.path, {.threads = 3});
  return tables;
}

std::string contents(const fs::path& path) { return detail::read_file(path, 1 << 20); }

std::string resealed(std::string bytes) {
  const auto sum =
      detail::soldiers::checksum(std::as_bytes(std::span(bytes).first(bytes.size() - 4)));
  std::memcpy(&bytes[bytes.size() - 4], &sum, sizeof sum);
  return bytes;
}

State random_position(int own, int enemy, Random& random) {
  const Bits<1> points{{detail::soldiers::points}};
  State state;
  for (int placed = 0; placed < own + enemy;) {
    const std::uint64_t point = detail::bit(points.nth(static_cast<int>(random.below(37))));
    if (((state.own | state.enemy) & point) == 0)
      (placed++ < own ? state.own : state.enemy) |= point;
  }
  return state;
}

}  // namespace

TEST_CASE("the tables have the reference values and totals") {
  const SixteenSoldiers game;
  for (const auto& row : support::reference_rows("soldiers_endgames.tsv")) {
    CHECK(five_soldiers()->probe(game, game.parse_state(row[0]))->value == std::stoi(row[1]));
  }
  std::map<int, std::array<std::uint64_t, 3>> totals;
  for (const TableStatistics& row : five_soldiers()->statistics()) {
    totals[10 * row.own + row.enemy] = {row.won, row.drawn, row.lost};
    CHECK(five_soldiers()->probe(game, game.parse_state(row.longest_win_from)) ==
          Exact{1, row.longest_win});
  }
  CHECK(totals == decltype(totals){{11, {112, 1'220, 0}},
                                   {12, {348, 19'018, 3'944}},
                                   {21, {9'486, 13'824, 0}},
                                   {13, {972, 47'226, 215'982}},
                                   {22, {32'612, 363'496, 162}},
                                   {31, {263'644, 536, 0}},
                                   {14, {2'596, 119'116, 2'057'773}},
                                   {23, {89'440, 4'116'010, 153'520}},
                                   {32, {1'750'458, 2'608'512, 0}},
                                   {41, {2'179'413, 72, 0}}});
  CHECK(!five_soldiers()->probe(game, game.start()));
}

TEST_CASE("under either capture rule the tables agree with the slow methods, and verify") {
  for (const Capture capture : {Capture::optional, Capture::compulsory}) {
    const SixteenSoldiers game({capture});
    const support::ScratchFolder folder;
    const auto tables = Tables::build(folder.path, {.pieces = 4, .capture = capture});
    CHECK(tables->verify({.threads = 2}) > 200'000);
    int wrong = 0;
    support::PlainSweeps(game, 3).for_each([&](const State& state, int value) {
      wrong += tables->probe(game, state)->value != value;
    });
    // This also checks distances, and positions in the middle of a chain.
    detail::Retrograde slow(
        game, game.parse_state("bb./.../...../...../...../...../...../.../w.. w"), 1 << 28, {});
    for (std::size_t i = 0; i < slow.size(); ++i) {
      wrong += tables->probe(game, slow.state(i)) != slow.value_of(slow.state(i));
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("the expert wins an ending whenever the quiet limit leaves room") {
  const SixteenSoldiers game;
  Endgames expert;
  expert.use(five_soldiers());
  Random random(1);
  int hurried = 0;
  for (int games = 0; games < 150 || hurried < 6;) {
    const State first = random_position(3, 1 + games % 2, random);
    const Exact exact = *expert.probe(game, first);
    if (exact.value != 1) continue;
    ++games;
    // A limit of 43 is just enough for every such ending; some need the quickest first capture.
    History history(game, first, {.repetitions = 2 + games % 2, .quiet_limit = 43});
    hurried += *exact.distance > 30;
    while (!history.is_over(game)) {
      const bool blunders = history.state().mover == 1 && games % 3 == 0;
      history.push(game, blunders ? *game.random_move(history.state(), random)
                                  : expert.advise(game, history, {})->best_move);
    }
    REQUIRE(history.winner(game) == 0);
    if (*exact.distance <= 43) REQUIRE(std::ssize(history.moves()) <= *exact.distance);
  }
}

TEST_CASE("the expert captures in time whenever that can be done") {
  const SixteenSoldiers game;
  Endgames expert;
  expert.use(five_soldiers());
  constexpr int quiet_limit = 3;
  // Whether White can force a capture that keeps the win, within so many quiet moves.
  const auto captures = [&](const auto& self, const State& state, int moves) -> bool {
    const auto works = [&](SixteenSoldiers::Move move) {
      const State next = game.after(state, move);
      if (expert.probe(game, next)->value != (next.mover == 0 ? 1 : -1)) return false;
      return !game.is_quiet(state, move) || (moves > 0 && self(self, next, moves - 1));
    };
    const auto legal = legal_moves(game, state);
    return state.mover == 0 ? std::ranges::any_of(legal, works) : std::ranges::all_of(legal, works);
  };
  Random random(2);
  int slower = 0;
  for (int i = 0; i < 5000; ++i) {
    const State state = random_position(4 - i % 2, 1 + i % 2, random);
    const auto quickest = *expert.solve(game, state, {});
    if (quickest.value != 1) continue;
    const auto advice = *expert.advise(game, {game, state, {.quiet_limit = quiet_limit}}, {});
    REQUIRE((advice.score > 0) == captures(captures, state, quiet_limit - 1));
    REQUIRE(advice.score >= 0);
    slower += advice.score > 0 && std::ranges::count(quickest.best_moves, advice.best_move) == 0;
  }
  CHECK(slower > 0);
}

TEST_CASE("the bounds on quiet moves are those of the tables") {
  const support::ScratchFolder folder;
  const auto compulsory = Tables::build(folder.path, {.capture = Capture::compulsory});
  for (const auto& tables : {five_soldiers(), compulsory}) {
    const auto rows = tables->statistics();
    for (int soldiers = 2; soldiers <= 5; ++soldiers) {
      int longest = 0;
      for (const TableStatistics& row : rows) {
        if (row.own + row.enemy <= soldiers) longest = std::max(longest, row.longest_quiet);
      }
      CHECK(detail::soldiers::longest_quiet(tables->capture(), soldiers) == longest);
    }
  }
}

TEST_CASE("a win that the quiet limit may spoil after a capture is no proof") {
  const SixteenSoldiers game;
  Endgames expert;
  expert.use(five_soldiers());
  const State state = game.parse_state("..w/..w/...../...b./...../...../.w.../.../.w. w");
  const double hurried = expert.advise(game, {game, state, {3, 20}}, {})->score;
  CHECK(hurried >= 0);
  CHECK(hurried < win_score / 2);
  CHECK(expert.advise(game, {game, state, {3, 100}}, {})->score > win_score / 2);
}

TEST_CASE("an entry holds endings of any length") {
  using detail::Ending;
  const auto stored = [](Ending ending) { return detail::PackedEnding::of(ending).unpack(); };
  for (const Ending ending : {Ending{}, {-1, 0, 0}, {1, 1, 0}, {1, 127, 0}, {-1, 254, 127}}) {
    CHECK(stored(ending) == ending);
  }
  CHECK(stored({-1, 900, 128}) == Ending{-1, 900, 900});
}

TEST_CASE("a build goes in parts, and resumes after a stop") {
  const support::ScratchFolder folder;
  const auto part = Tables::build(folder.path, {.part = "1 V 3"});
  CHECK(part->parts() == std::vector<std::string>{"1v1", "2v1", "3v1"});
  CHECK(part->pieces() == 3);
  const auto written = fs::last_write_time(folder.path / "3v1.table");

  const Stop stop;
  const auto stop_midway = [&](const std::string& name, double) {
    if (name == "2v2") stop.request();
  };
  CHECK_THROWS_AS(
      Tables::build(folder.path, {.pieces = 4, .on_progress = stop_midway, .stop = stop}), Stopped);
  CHECK(Tables::open(folder.path)->pieces() == 3);

  detail::append_to_file(folder.path / "2v2.table.draft-1", "left by a kill");
  std::vector<double> shares;
  const auto note = [&](const std::string&, double done) { shares.push_back(done); };
  CHECK(Tables::build(folder.path, {.pieces = 4, .on_progress = note})->parts() ==
        Tables::parts_for(4));
  CHECK(std::ranges::is_sorted(shares));
  CHECK(shares.back() == 1);
  CHECK(fs::last_write_time(folder.path / "3v1.table") == written);
  CHECK(!fs::exists(folder.path / "2v2.table.draft-1"));
  CHECK(contents(folder.path / "2v2.table") == contents(five_soldiers()->folder() + "/2v2.table"));
}

TEST_CASE("the sample table is what this version writes and reads") {
  const fs::path sample = support::data_path("soldiers_tables");
  CHECK(Tables::open(sample)->verify() > 0);
  CHECK(contents(sample / "1v1.table") == contents(five_soldiers()->folder() + "/1v1.table"));
  const auto digits = std::as_bytes(std::span("123456789", 9));
  using detail::soldiers::checksum;
  CHECK(checksum(digits) == 0xE3069283);
  CHECK(checksum(digits.subspan(4), checksum(digits.first(4))) == 0xE3069283);
}

TEST_CASE("a bad table is refused by name") {
  const support::ScratchFolder folder;
  Tables::build(folder.path, {.pieces = 3});
  const fs::path path = folder.path / "2v1.table";
  const std::string sound = contents(path);
  const auto with_byte = [&](std::size_t at, char flip) {
    std::string bytes = sound;
    bytes[at] ^= flip;
    return bytes;
  };
  const auto open_with = [&](const std::string& bytes) {
    fs::remove(path);
    detail::append_to_file(path, bytes);
    return Tables::open(folder.path);
  };
  for (std::size_t at = 0; at < sound.size(); at += at < 32 ? 1 : 997) {
    CHECK_RAISES(open_with(with_byte(at, 1)), ParseError, "2v1.table");
    CHECK_RAISES(open_with(sound.substr(0, at)), ParseError, "2v1.table is cut short");
  }
  CHECK_RAISES(open_with(sound + "\n"), ParseError, "too long");
  CHECK_RAISES(open_with(contents(folder.path / "1v1.table")), ParseError, "holds part 1v1");
  CHECK_RAISES(open_with(resealed(with_byte(8, 3))), ParseError, "version 2");
  CHECK_RAISES(open_with(resealed(with_byte(12, 1))), ParseError, "made for compulsory");
  CHECK_RAISES(open_with(resealed(with_byte(16, 1))), ParseError, "other rules");
  CHECK_RAISES(open_with(resealed(with_byte(26, 1)))->verify(), ParseError, "2v1.table is wrong");

  CHECK_RAISES(open_with(with_byte(99, 1)), ParseError, "checksum");
  Tables::build(folder.path, {.pieces = 3});
  CHECK(contents(path) == sound);
  fs::remove(folder.path / "1v1.table");
  CHECK_RAISES(Tables::open(folder.path), FileError, "1v1.table is missing");
}

TEST_CASE("tables refuse other rules and bad settings") {
  const SixteenSoldiers other({Capture::compulsory});
  const State state = other.parse_state("b../.../...../...../...../...../...../.../w.. w");
  CHECK(!five_soldiers()->probe(other, state));
  CHECK_RAISES(Endgames().solve(other, state, {.tables = five_soldiers()}), InvalidOption,
               "made for optional");
  CHECK_RAISES(Tables::build(five_soldiers()->folder(), {.capture = Capture::compulsory}),
               ParseError, "1v1.table was made for optional");

  const support::ScratchFolder folder;
  CHECK_RAISES(Tables::build(folder.path, {.pieces = 1}), InvalidOption, "from 2 to 7");
  CHECK_RAISES(Tables::build(folder.path, {.pieces = 8}), TooLarge, "from 2 to 7");
  CHECK_RAISES(Tables::build(folder.path, {.part = "4v4"}), InvalidOption, "no part '4v4'");
  CHECK_RAISES(Tables::build(folder.path, {.threads = 0}), InvalidOption, "threads");
  CHECK_RAISES(Tables::open(folder.path), FileError, "no tables");
  CHECK_RAISES(Tables::open(folder.path / "nowhere"), FileError, "nowhere");
}
