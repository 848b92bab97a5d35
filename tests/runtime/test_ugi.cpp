#include <fcntl.h>

#include <games/games.hpp>

#include "core/open_file.hpp"
#include "support.hpp"

using namespace games;

namespace {

/// The answers of a server that is given these commands, without its `info depth` lines.
template <class... Agent>
std::string answers_to(std::string_view game, std::string_view commands, const Agent&... player) {
  const support::ScratchFolder folder;
  detail::write_file_atomically(folder.path / "in", commands);
  const auto input = detail::FileDescriptor::open(folder.path / "in", O_RDONLY);
  const auto output = detail::FileDescriptor::open(folder.path / "out", O_WRONLY | O_CREAT);
  serve_ugi(game, player..., UgiSettings{.input = input.number(), .output = output.number()});
  const std::string text = detail::read_file(folder.path / "out", 1 << 20);
  auto lines = detail::split(text, "\n");
  std::erase_if(lines, [](std::string_view line) { return line.starts_with("info depth"); });
  return detail::join(lines, "\n");
}

/// A program that is ready at once, and runs this shell command when it is asked for a move.
Program scripted(const std::string& on_go, const ProgramSettings& settings = {}) {
  return Program({"sh", "-c",
                  "while read -r word rest; do case $word in ugi) echo ugiok;; "
                  "isready) echo readyok;; go) " +
                      on_go + ";; esac; done"},
                 settings);
}

struct Forwarding {
  Engine engine;

  auto choose(const auto&... arguments) { return engine.choose(arguments...); }
};

}  // namespace

TEST_CASE("the server follows the position, and answers queries and searches") {
  CHECK(answers_to("wythoff",
                   "setoption name Piles value 3 4\r\nisready\nuginewgame\nposition startpos\n"
                   "query p1turn\ngo depth 3\nposition startpos moves 2,2\nquery p1turn\n"
                   "position startpos moves 2,2 1,1 0,1\nquery gameover\nquery result\n"
                   "position fen 5 5\nquery result\ngo p1time 900 p2time 1 p1inc 0 p2inc 0") ==
        "readyok\nresponse true\nbestmove 2,2\nresponse false\nresponse true\nresponse p1win\n"
        "response none\nbestmove 5,5");
}

TEST_CASE("after a bad position the server gives no move, and it goes on") {
  const std::string answers =
      answers_to("wythoff", "position startpos moves 1,2\ngo\nhello\nposition fen 2 2\ngo\n");
  CHECK(answers.starts_with("info string error: 1,2 is illegal"));
  CHECK(
      answers.ends_with("bestmove 0000\ninfo string error: unknown command 'hello'\nbestmove 2,2"));
}

TEST_CASE("a seed gives a different game each time, until it is set again") {
  const std::string game = "uginewgame\nposition fen 500 900\ngo\n";
  const std::string seed = "setoption name Seed value 7\n";
  const std::string text = answers_to(
      "wythoff", "setoption name Algorithm value random\n" + seed + game + game + seed + game);
  const auto moves = detail::split(text, "\n");
  REQUIRE(moves.size() == 3);
  CHECK(moves[0] != moves[1]);
  CHECK(moves[0] == moves[2]);
}

TEST_CASE("a bad option of the game is reported when the host asks if the engine is ready") {
  CHECK(answers_to("wythoff", "setoption name piles value banana\nisready\n")
            .starts_with("info string error: "));
}

TEST_CASE("a player that forwards any arguments to an engine plays in an arena") {
  CHECK(arena("wythoff", Forwarding{Engine()}, Engine(), {.games = 2}).wins == 1);
}

TEST_CASE("an infinite search answers isready, and ends at stop or at the end of input") {
  CHECK(answers_to("focus", "go infinite\nisready\nstop\n").starts_with("readyok\nbestmove "));
  CHECK(answers_to("focus", "go infinite\n").starts_with("bestmove "));
}

TEST_CASE("a user's player is served with its view and its time") {
  const auto player = [](const Match& view) {
    return detail::concat(view.viewer().value_or(9), ':', view.move_count(), ':',
                          static_cast<int>(view.time_left()->seconds), ':', view.legal_moves()[0]);
  };
  CHECK(answers_to(
            "battleship",
            "setoption name width value 3\nsetoption name height value 2\n"
            "setoption name ships value 2\nposition view 1 a1-b1 ..1/... x../... history c1 a1\n"
            "go p1time 5000 p2time 7000\n",
            player) == "bestmove 1:2:7:b1");
}

TEST_CASE("a program that fails forfeits, with the cause") {
  const std::pair<std::string, std::string> faults[] = {
      {"echo no memory >&2; exit 3", "it exited with status 3; its last message was: no memory"},
      {"kill -SEGV $$", "it crashed, with signal 11"},
      {"exec >&-; sleep 600", "it closed its output"},
      {"sleep 600 & exit 0", "it exited with status 0"},
      {"yes", "it flooded its output"},
      {"yes >&2", "it flooded its output"},
      {"echo bestmove 1,0 ponder 1,0", "must have two words"},
      {"echo bestmove 1,2", "1,2 is illegal"},
  };
  for (const auto& [script, cause] : faults) {
    const auto result = arena("wythoff", scripted(script), Engine({.level = 1}), {.games = 2});
    CHECK(result.losses == 2);
    CHECK_MESSAGE(result.games[1].reason.find(cause) != std::string::npos, result.games[1].reason);
  }
  CHECK_RAISES(scripted("sleep 600", {.timeout = 0.05}).choose(Match("wythoff")), Error,
               "no bestmove");
  CHECK_RAISES(Program({"sleep", "600"}, {.startup = 0.05}).choose(Match("wythoff")), Error,
               "no ugiok");
  CHECK_RAISES(arena("wythoff", Program({"./no such program"}), Engine()), FileMissing,
               "cannot start");
}

TEST_CASE("a program's process goes on to later games") {
  const support::ScratchFolder folder;
  const Program program = scripted("echo bestmove 1,1", {.log = folder.path / "log"});
  const auto result =
      tournament("wythoff", {{"one", program}, {"other", scripted("echo bestmove 1,1")}},
                 {.games = 6, .openings = {"9 9"}, .threads = 1});
  CHECK(result.standings[0].by_seat[0] == Tally{3, 0, 0});
  const std::string log = detail::read_file(folder.path / "log", 1 << 20);
  const auto lines = detail::split(log, "\n");
  CHECK(std::ranges::count_if(lines, [](auto line) { return line.ends_with("> ugi"); }) == 1);
  CHECK(log.find("> position fen 9 9 moves 1,1 1,1\n") != std::string::npos);
  CHECK(log.ends_with("> quit\n"));
}
