// Writes the logs of the C++ arenas into the current folder.

#include "../programs/logged_arenas.hpp"

int main() {
  for (const auto& arena : release::logged_arenas) arena.run(arena.file, release::logged_games);
}
