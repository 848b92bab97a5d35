#pragma once

#include <games/display/translation.hpp>

namespace games::detail {

inline Translation battleship_in_russian() {
  return {
      .title = "Морской бой с числами «Сапёра»",
      .rules =
          "Каждый игрок прячет флот: обычно один четырёхпалубный корабль, два трёхпалубных, три "
          "двухпалубных и четыре однопалубных. Корабли прямые и не касаются друг друга даже "
          "углами. Стреляющий называет клетку (b7). Ответ — «ранен», «убит» или «мимо» с числом "
          "палуб в восьми соседних клетках, включая подбитые. После попадания стреляют ещё раз. "
          "Побеждает тот, кто первым потопит весь флот соперника.",
      .phrases = {
          {"hit", "ранен"},
          {"sunk", "убит"},
          {"miss", "мимо"},
          {"miss {}", "мимо {}"},
          {"ship", "корабль"},
          {"water", "вода"},
          {"land", "суша"},
          {"own {}", "своё море, {}"},
          {"fleet", "флот"},
          {"Your sea (player {})", "Ваше море"},
          {"Enemy's sea", "Море соперника"},
          {"{} by {}", "{} ({})"},
          {"ships of lengths {} cannot fit on this sea without touching",
           "корабли длиной {} не помещаются в этом море, не касаясь друг друга"},
          {"player 0's fleet is sunk", "флот первого игрока потоплен"},
          {"player 1's fleet is sunk", "флот второго игрока потоплен"},
          {"Click a cell of the enemy's sea to shoot.",
           "Чтобы выстрелить, нажмите на клетку в море соперника."},
          {"Placing the fleet", "Расстановка флота"},
          {"Random fleet", "Случайный флот"},
          {"Drag a ship to move it, or click it to lift and turn it.",
           "Перетащите корабль или нажмите на него, чтобы поднять и повернуть."},
          {"Click a cell for a ship of 1.", "Нажмите на клетку для однопалубного корабля."},
          {"Click where the top end of a ship of {} goes.",
           "Укажите верхний конец корабля длиной {}."},
          {"Click where the left end of a ship of {} goes.",
           "Укажите левый конец корабля длиной {}."},
          {"Ships to place", "Осталось поставить"},
          {"Lay it across", "По горизонтали"},
          {"Stand it upright", "По вертикали"},
          {"Clear the sea", "Очистить море"},
          {"the ship does not fit there", "корабль здесь не помещается"},
          {"A score of -9 means that the shooter can expect 9 more misses.",
           "Оценка −9 значит, что впереди в среднем 9 промахов."},
          {"Mask", "Форма моря"},
          {"Numbers", "Числа"},
          {"Shoot again", "Повторный выстрел"},
          {"Ships", "Корабли"},
          {"From 1 to 16.", "От 1 до 16."},
          {"A sea of any shape, as rows joined by / with . for sea and ~ for land.",
           "Море любой формы: ряды через «/», где «.» — вода, а «~» — суша."},
          {"A miss counts the ship cells around it.", "Промах сообщает число палуб вокруг клетки."},
          {"A hit earns another shot.", "После попадания стреляют ещё раз."},
          {"Their lengths.", "Их длины."},
      }};
}

}  // namespace games::detail
