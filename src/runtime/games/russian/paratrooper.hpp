#pragma once

#include <games/display/translation.hpp>

namespace games::detail {

inline Translation paratrooper_in_russian() {
  return {
      .title = "Окружение десанта",
      .rules =
          "Поле — тор: уйдя за край, вы появляетесь с противоположной стороны. Десант ставит по "
          "одному крестику за ход (d4): первый куда угодно, а каждый следующий — на пустую клетку "
          "рядом с крестиком (по выбору — только рядом с последним или не по диагонали). Затем "
          "охрана ставит два нолика на любые пустые клетки. Десант побеждает, поставив заданное "
          "число крестиков. Охрана побеждает, как только десанту некуда ходить.",
      .phrases = {
          {"Paratrooper", "Десант"},
          {"Guards", "Охрана"},
          {"Paratrooper to move", "Ход десанта"},
          {"Guards to move", "Ход охраны"},
          {"Won by Paratrooper", "Победил десант"},
          {"Won by Guards", "Победила охрана"},
          {"the paratrooper has drawn cross number {}", "десант поставил {}-й крестик"},
          {"the paratrooper is encircled", "десант окружён"},
          {"the board is full", "поле заполнено"},
          {"Crosses: {} of {}.", "Крестиков: {} из {}."},
          {"The edges join: the rim shows the far side.",
           "Края склеены: на кайме видна другая сторона."},
          {"A score above 0 is a lead.", "Оценка выше нуля означает перевес."},
          {"Neighbours", "Соседи"},
          {"Growth", "Рост"},
          {"any", "от любого крестика"},
          {"last", "от последнего"},
          {"Turns", "Крестики"},
          {"From 3 to 16.", "От 3 до 16."},
          {"8, or 4 if diagonal cells are not neighbours.",
           "8 или 4, если клетки по диагонали не считаются соседними."},
          {"Whether a new cross goes next to any cross, or next to the last.",
           "Ставится ли новый крестик рядом с любым или только рядом с последним."},
          {"The crosses that win. By default, a quarter of the cells.",
           "Сколько крестиков нужно для победы. По умолчанию — четверть клеток."},
      }};
}

}  // namespace games::detail
