#include <games/runtime/match.hpp>

#include "support.hpp"

using namespace games;

TEST_CASE("every alias finds its game, and near misses are suggested") {
  const Registry& registry = Registry::builtin();
  for (const std::string& name : names()) {
    for (const std::string& alias : registry.find(name)->aliases)
      CHECK(Match(alias).name() == name);
  }
  CHECK(registry.find("Sholo-Guti")->name == "sixteen_soldiers");
  CHECK_RAISES(registry.find("dominaton"), InvalidOption, "Did you mean 'domination'?");
  CHECK_RAISES(registry.find("battleshi"), InvalidOption, "Did you mean 'battleship'?");
  CHECK_RAISES(registry.find(""), InvalidOption, "Choose from: battleship, focus, paratrooper");
}

TEST_CASE("a name wins over an alias, and an alias stays with its first game") {
  Registry registry = Registry::builtin();
  GameEntry entry = *registry.find("wythoff");
  entry.name = "Bimaru";
  entry.aliases = {"focus", "Domination", "", "mine"};
  registry.add(entry);
  CHECK(registry.find("bimaru")->name == "Bimaru");
  CHECK(registry.find("Focus")->name == "focus");
  CHECK(registry.find("domination")->name == "focus");
  CHECK(registry.find("mine")->aliases == std::vector<std::string>{"mine"});
}

TEST_CASE("an entry says whether its game has secrets and chance") {
  for (const std::string& name : names()) {
    CAPTURE(name);
    const Match match(name, {}, {.seed = 1});
    CHECK(match.game().has_secrets == match.view().viewer().has_value());
    CHECK(match.game().has_chance == (match.position() != Match(name, {}, {.seed = 2}).position()));
  }
}
