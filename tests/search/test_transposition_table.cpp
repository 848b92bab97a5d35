#include <games/search/alpha_beta/transpositions.hpp>

#include "support.hpp"

using namespace games;
using namespace games::detail;

namespace {

using Entry = TranspositionTable::Entry;

Entry entry_of(Score score, int depth) {
  Entry entry{};
  entry.score = score;
  entry.depth = static_cast<std::uint8_t>(depth);
  return entry;
}

/// A table of one bucket, so that all positions compete for its two slots.
TranspositionTable tiny_table() {
  TranspositionTable table;
  table.reset(1);
  table.next_generation(0);
  return table;
}

}  // namespace

TEST_CASE("a table keeps the deepest entry and the latest, and gives each for its own position") {
  TranspositionTable table = tiny_table();
  table.store(hash_of(1), entry_of(10, 9));
  table.store(hash_of(2), entry_of(20, 3));
  table.store(hash_of(3), entry_of(30, 2));
  CHECK(table.find(hash_of(1))->score == 10);
  CHECK(!table.find(hash_of(2)));
  CHECK(table.find(hash_of(3))->score == 30);
  table.store(hash_of(1), entry_of(11, 1));
  CHECK(table.find(hash_of(1))->score == 11);
}

TEST_CASE("a deep entry from an earlier search can be found, but makes way") {
  TranspositionTable table = tiny_table();
  table.store(hash_of(1), entry_of(10, 9));
  table.next_generation(0);
  CHECK(!table.is_current(*table.find(hash_of(1))));
  table.store(hash_of(2), entry_of(20, 1));
  CHECK(!table.find(hash_of(1)));
}

TEST_CASE("a proof is found only in the context that stored it, and an estimate in any") {
  TranspositionTable table = tiny_table();
  table.store(hash_of(1), entry_of(proved_score(1, 5), 9));
  table.store(hash_of(2), entry_of(20, 3));
  CHECK(!table.find(hash_of(1) ^ 1));  // The key of the same position for the other player.
  table.next_generation(77);
  CHECK(!table.find(hash_of(1)));
  CHECK(table.find(hash_of(2))->score == 20);
  table.next_generation(0);
  CHECK(table.find(hash_of(1))->score == proved_score(1, 5));
}
