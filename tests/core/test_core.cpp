#include <algorithm>
#include <atomic>
#include <set>

#include <games/core/bits.hpp>
#include <games/core/threads.hpp>
#include <games/core/trail.hpp>
#include <games/core/unicode.hpp>

#include "support.hpp"

using namespace games;
using namespace games::detail;

TEST_CASE("Random is SplitMix64, and even over a range") {
  // The first outputs of Vigna's reference generator from state 0.
  Random random(0);
  CHECK(random.next() == 0xE220A8397B1DCDAF);
  CHECK(random.next() == 0x6E789E6AA1B965F4);
  std::array<int, 3> counts{};
  for (int i = 0; i < 30'000; ++i) ++counts.at(random.below(3));
  for (const int count : counts) CHECK(std::abs(count - 10'000) < 400);
}

TEST_CASE("Bits acts like a set of integers") {
  Random random(1);
  for (int round = 0; round < 50; ++round) {
    Bits<4> bits;
    std::set<int> plain;
    for (int i = 0; i < round; ++i) {
      const int cell = static_cast<int>(random.below(240));
      bits.insert(cell);
      plain.insert(cell);
    }
    CHECK(bits.size() == std::ssize(plain));
    auto expected = plain.begin();
    int rank = 0;
    for (const int cell : bits) {
      CHECK(cell == *expected++);
      CHECK(bits.nth(rank++) == cell);
      CHECK((bits << 16).contains(cell + 16));
    }
    CHECK((bits << 16 >> 16) == bits);
  }
}

TEST_CASE("a trail counts repetitions as a plain list does") {
  Random random(2);
  Trail trail({.repetitions = 3});
  std::vector<std::uint64_t> plain;
  for (int step = 0; step < 2000; ++step) {
    if (plain.size() > 1 && random.below(2) == 0) {
      trail.pop();
      plain.pop_back();
    } else {
      plain.push_back(random.below(12) * 128);  // Many share a bucket.
      trail.push(plain.back(), 0);
    }
    CHECK(trail.drawn() == (std::ranges::count(plain, plain.back()) >= 3));
  }
}

TEST_CASE("a stop reaches its children, and not its parent") {
  const Stop parent;
  const Stop child = parent.after(std::nullopt);
  child.request();
  CHECK_FALSE(parent.requested());
  CHECK(parent.after(0).requested());
  const Stop patient = parent.after(1e30);
  CHECK_FALSE(patient.requested());
  parent.request();
  CHECK_THROWS_AS(patient.check(), Stopped);
}

TEST_CASE("one thread's failure stops the others and comes out") {
  std::atomic<int> ended = 0;
  const auto work = [&](int index, const Stop& stop) {
    if (index == 2) throw TooLarge("thread two");
    while (!stop.requested()) {
    }
    ++ended;
  };
  CHECK_RAISES(run_on_threads(3, Stop(), work), TooLarge, "thread two");
  CHECK(ended == 2);
}

TEST_CASE("text is decoded however it was saved") {
  using namespace std::string_view_literals;
  for (const auto bytes :
       {"aб"sv,
        "\xEF\xBB\xBF"
        "aб"sv,
        "a\xE1"sv,
        "\xFF\xFE"
        "a\0\x31\x04"sv,
        "a\0\x31\x04"sv, "\xFE\xFF\0a\x04\x31"sv, "\xFF\xFE\0\0a\0\0\0\x31\x04\0\0"sv}) {
    CHECK(decode_text(bytes) == "aб");
  }
  CHECK(split_lines("a\r\nb\rc\n\nd") == std::vector{"a"sv, "b"sv, "c"sv, ""sv, "d"sv});
  CHECK(fold("\uFEFF Ｃ4–C5\u00A0") == "c4-c5");
  CHECK(quote("\x1B[2J\xFF") == "'?[2J\uFFFD'");
}

TEST_CASE("a file is replaced whole, through a link too, or not at all") {
  const support::ScratchFolder folder;
  const auto path = folder.path / "game.txt";
  write_file_atomically(path, "old");
  std::filesystem::create_symlink(path, folder.path / "link");
  write_file_atomically(folder.path / "link", "new");
  CHECK(read_file(path, 10) == "new");
  CHECK_RAISES(read_file(path, 2), TooLarge, "game.txt");
  CHECK_RAISES(read_file(folder.path / "none", 2), FileMissing, "none");
  CHECK_RAISES(write_file_atomically(folder.path, "x"), FileError, "directory");
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path), {}) == 2);
}
