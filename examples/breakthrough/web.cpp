// scripts/web examples/breakthrough/web.cpp examples/breakthrough/entry.cpp

#include <games/runtime/web.hpp>

#include "entry.hpp"

void games::add_web_games(games::Registry& registry) {
  GameEntry entry = breakthrough_entry();
  entry.translations["ru"] = {
      .title = "Прорыв",
      .rules =
          "Пешка идёт вперёд, прямо или по диагонали, а бьёт только по диагонали. Побеждает тот, "
          "кто дойдёт до последнего ряда или возьмёт все пешки."};
  registry.add(entry);
}
