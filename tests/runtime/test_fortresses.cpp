#include <games/games.hpp>

#include "support.hpp"

using namespace games;

namespace {

/// White has six soldiers against fourteen, and only a1-c1 keeps the fortress.
constexpr const char* white_in_fortress = "bbb/bbb/b.b.b/...../..b../.bbb./.wwb./www/w.. w";

Match soldiers_from(const std::string& position, const Options& options = {}) {
  return Match("sixteen_soldiers", options, {.position = position});
}

Engine fortress_engine(int level = max_level) {
  return Engine({.level = level, .seed = 1, .nodes = 3000});
}

}  // namespace

TEST_CASE("a side in a fortress has no chance of losing, and its opponent none of winning") {
  Match match = soldiers_from(white_in_fortress);
  for (const AnalysisRequest& request : {AnalysisRequest{}, {.lines = 3}, {.all_moves = true}}) {
    const Analysis found = fortress_engine().analyze(match, request);
    CHECK(found.best_move == "a1-c1");
    CHECK(found.score == 0);
    CHECK(found.chances.loss == 0);
    CHECK_FALSE(found.proved);
  }
  CHECK(fortress_engine().analyze(match, {.lines = 12}).lines.back().chances->loss > 0.9);
  match.play("a1-c1");
  const Analysis reply = fortress_engine().analyze(match);
  CHECK(reply.score == 0);
  CHECK(reply.chances.win == 0);
}

TEST_CASE("lower levels and named algorithms know of no fortress") {
  const Match match = soldiers_from(white_in_fortress);
  CHECK(fortress_engine(4).analyze(match).score < -4);
  CHECK(Engine({.nodes = 3000, .algorithm = Algorithm::alphabeta}).analyze(match).score < -4);
}

TEST_CASE("two fortresses are a proved draw") {
  const Match match = soldiers_from("b../bbb/.bb../bbbbb/...../...../.ww../www/w.. b");
  const Analysis found = fortress_engine().analyze(match);
  CHECK(found.proved == 0);
  CHECK(found.lines.front().proved == 0);
  CHECK(found.chances == Chances{0, 1, 0});
}

TEST_CASE("the engine builds a fortress when it is far behind, and holds it") {
  Match match = soldiers_from("bbb/bbb/bbbbb/bbbbb/...../...../..w../www/www w");
  Engine engine = fortress_engine();
  while (!match.is_over()) match.play(engine.choose(match));
  CHECK_FALSE(match.winner());
}

TEST_CASE("the review blames a move that leaves a fortress or allows one") {
  const auto reviewed = [](const std::string& position, const std::string& move) {
    Match match = soldiers_from(position);
    match.play(move);
    Engine engine = fortress_engine();
    return review(match, engine).front();
  };
  const ReviewedMove left = reviewed(white_in_fortress, "b3-a3");
  CHECK(left.grade == MoveGrade::blunder);
  CHECK(left.best_move == "a1-c1");
  CHECK(left.best_chances.loss == 0);
  CHECK(reviewed(white_in_fortress, "a1-c1").chances.expected() == 0.5);

  // With the enemy far away, White can step back in.
  const auto* far = "bbb/bbb/bbbbb/bbbbb/...../...../.ww../www/w.. w";
  CHECK(reviewed(far, "b3-a3").grade == MoveGrade::good);

  // White threatens a3-b3.
  const ReviewedMove allowed = reviewed("bbb/bbb/b.b.b/...../.bb../.bbb./w.w../www/w.. b", "a7-a6");
  CHECK(allowed.grade == MoveGrade::blunder);
  CHECK(allowed.chances.win == 0);
}
