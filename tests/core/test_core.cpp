#include <algorithm>
#include <atomic>
#include <set>

#include <games/core/bits.hpp>
#include <games/core/threads.hpp>

#include "core/siphash.hpp"
#include "core/unicode.hpp"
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

TEST_CASE("SipHash gives its authors' test vector") {
  CHECK(siphash(0x0706050403020100, 0x0F0E0D0C0B0A0908, 0x0706050403020100) == 0x93F5F5799A932462);
}

TEST_CASE("numbers that may be written in thousands are found") {
  for (const auto* text : {"1,000", "10 050", "1,500 1", "(2, 1,000)", "1,000,000"}) {
    CHECK(thousands_ambiguity(text).has_value());
  }
  for (const auto* text : {"", "1,500", "1, 000", "100 200", "3,0", "1,0000", "(100, 200) 1"}) {
    CHECK(thousands_ambiguity(text) == std::nullopt);
  }
}
