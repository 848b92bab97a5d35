#pragma once

#include <games/display/translation.hpp>

namespace games::detail {

inline Translation tac_tickle_in_russian() {
  return {.title = "Так-тикль",
          .rules =
              "Начинают белые. Сдвиньте свою фишку на соседнюю пустую клетку вверх, вниз, влево "
              "или вправо (a1-a2). Побеждает тот, кто первым выстроит три фишки подряд по "
              "горизонтали, вертикали или диагонали. Кому некуда ходить, тот проигрывает.",
          .phrases = {
              {"White has three in a line", "у белых три в ряд"},
              {"Black has three in a line", "у чёрных три в ряд"},
              {"4 or 5.", "4 или 5."},
          }};
}

}  // namespace games::detail
