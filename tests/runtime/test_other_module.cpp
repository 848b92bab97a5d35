#include <games/runtime/match.hpp>

#include "support.hpp"

using namespace games;

void refuse_in_other_module();

TEST_CASE("an error from a game in another module keeps its type") {
  Registry registry;
  registry.add({.name = "other", .open = [](OptionReader&, const Setup&) {
                  refuse_in_other_module();
                  return OpenedMatch(nullptr);
                }});
  CHECK_RAISES(Match("other", {}, {}, registry), InvalidOption, "refused");
  CHECK_RAISES(Match::from_record("sixgames record 1\ngame: other\nmoves:\nend\n", registry),
               ParseError, "line 2: refused");
}
