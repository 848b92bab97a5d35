#pragma once

#include <games/display/translation.hpp>

namespace games::detail {

inline Translation wythoff_in_russian() {
  return {
      .title = "Цзяньшицзы (игра Витхоффа)",
      .rules =
          "Есть две кучки камней. За ход можно взять сколько угодно камней из одной кучки (3,0 или "
          "0,2) или поровну из обеих (4,4). Кто берёт последний камень, тот выигрывает, а в "
          "поддавках — проигрывает.",
      .phrases = {
          {"First pile", "Первая кучка"},
          {"Second pile", "Вторая кучка"},
          {"Whoever takes the last stone wins.", "Кто берёт последний камень, тот выигрывает."},
          {"player 0 took the last stone", "первый игрок взял последний камень"},
          {"player 1 took the last stone", "второй игрок взял последний камень"},
          {"Click a pile to choose the stones from there on, or type a number.",
           "Нажмите на камень, чтобы выбрать его и все следующие, или введите число."},
          {"Take them from one pile, or from both.", "Возьмите их из одной кучки или из обеих."},
          {"Take {} from {}", "Взять {} из {}"},
          {"Take {}", "Взять {}"},
          {"{} from {}", "{} из {}"},
          {"the first pile", "первой кучки"},
          {"the second pile", "второй кучки"},
          {"both piles", "обеих кучек"},
          {"Stones", "Камней"},
          {"type how many stones to take", "введите, сколько камней взять"},
          {"the larger pile has only {}", "в большей кучке только {}"},
          {"Piles", "Кучки"},
          {"Misere", "Поддавки"},
          {"The stones in each of the two.", "Число камней в каждой из двух."},
          {"Whoever takes the last stone loses.", "Кто берёт последний камень, тот проигрывает."},
      }};
}

}  // namespace games::detail
