#include <games/display/grid.hpp>

#include "display/selection.hpp"
#include "support.hpp"

using namespace games;
using namespace games::display;

namespace {

using Cells = std::vector<std::string>;

Selection on_small_board(const detail::TextChoices& choices, Surface surface = Surface::chequered) {
  return {grid({3, 3, surface}), choices};
}

}  // namespace

TEST_CASE("a click selects a piece, another piece or nothing, or completes a move") {
  Selection selection = on_small_board(
      {{"up", {{"a1", "a2"}}}, {"far", {{"a1", "a3"}, "", "2"}}, {"b", {{"b1", "b2"}}}});
  CHECK(selection.offer().clickable == Cells{"a1", "b1"});
  CHECK_FALSE(selection.click("a1"));
  CHECK(selection.offer().dots == decltype(Offer::dots){{"a2", ""}, {"a3", "2"}});
  CHECK_FALSE(selection.click("b1"));
  CHECK(selection.offer().selected == Cells{"b1"});
  CHECK_FALSE(selection.click("b1"));
  CHECK(selection.offer().selected.empty());
  selection.click("b1");
  CHECK_FALSE(selection.click("a2"));
  selection.click("a1");
  CHECK(selection.click("a3") == "far");
}

TEST_CASE("a drag makes only a move that starts and ends there") {
  Selection selection =
      on_small_board({{"a", {{"a1", "a2"}}}, {"b", {{"b1", "b2"}}}, {"drop", {{"c3"}}}});
  CHECK_FALSE(selection.drag("a1", "b2"));
  CHECK_FALSE(selection.drag("a1", "c3"));
  CHECK_FALSE(selection.drag("c3", "c3"));
  CHECK(selection.cells().empty());
  CHECK_FALSE(selection.drag("a1", "a1"));
  CHECK(selection.cells() == Cells{"a1"});
  CHECK(selection.drag("b1", "b2") == "b");
}

TEST_CASE("buttons decide between moves that the cells do not tell apart") {
  Selection selection = on_small_board({{"queen", {{"a2", "a3"}}},
                                        {"rook", {{"a2", "a3"}, "A rook"}},
                                        {"on", {{"a2", "a3", "b3"}}},
                                        {"pass", {}}});
  CHECK(selection.cells() == Cells{"a2"});  // No other piece can move.
  CHECK(selection.offer().buttons == Cells{"pass"});
  CHECK_FALSE(Selection(selection).press("A rook"));
  CHECK_FALSE(selection.click("a3"));
  CHECK(selection.offer().buttons == Cells{"queen", "A rook"});
  CHECK(Selection(selection).press("A rook") == "rook");
  CHECK(Selection(selection).press("queen") == "queen");
  CHECK(selection.click("b3") == "on");
}

TEST_CASE("on an upright board a click anywhere in an open column counts") {
  Selection selection = on_small_board({{"1", {{"a2"}}}, {"3", {{"c1"}}}}, Surface::upright);
  CHECK(selection.offer().clickable.size() == 6);
  CHECK(selection.click("a3") == "1");
  CHECK(selection.click("a1") == "1");
  CHECK_FALSE(selection.click("b1"));
}
