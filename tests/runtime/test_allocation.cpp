#include <atomic>
#include <cstdlib>
#include <new>

#include <games/games.hpp>

#include "support.hpp"

// The sanitizers bring their own allocator, which this must not replace.
#ifndef GAMES_SANITIZED

namespace {

std::atomic<long> allocations = 0;

template <class Work>
long allocations_in(const Work& work) {
  const long before = allocations;
  work();
  return allocations - before;
}

}  // namespace

void* operator new(std::size_t bytes) {
  ++allocations;
  if (void* block = std::malloc(bytes + 1)) return block;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t) noexcept { std::free(block); }

TEST_CASE("nothing is allocated per node") {
  using namespace games;
  for (const auto* name : {"focus", "paratrooper", "sixteen_soldiers", "tac_tickle"}) {
    const Match match(name);
    CHECK(allocations_in([&] { perft(match, 4); }) < 10);
    for (const Algorithm algorithm : {Algorithm::alphabeta, Algorithm::mcts}) {
      Engine engine({.seed = 1, .nodes = 100'000, .algorithm = algorithm});
      CHECK(allocations_in([&] { engine.analyze(match); }) < 1000);
    }
  }
}

#endif
