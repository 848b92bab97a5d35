// A UGI engine for Breakthrough.

#include <games/runtime/ugi.hpp>

#include "entry.hpp"

int main() {
  games::Registry registry;
  registry.add(breakthrough_entry());
  games::serve_ugi("breakthrough", {}, registry);
}
