#pragma once

#include <games/display/translation.hpp>

namespace games::detail {

inline Translation focus_in_russian() {
  return {
      .title = "Фокус",
      .rules =
          "Стопка принадлежит тому, чья фишка сверху. Снимите с неё несколько верхних фишек и "
          "перенесите их ровно на столько же клеток по горизонтали или вертикали, через что угодно "
          "и на любую клетку (b7-b5 переносит две). В стопке остаются только пять верхних фишек: "
          "ваши лишние уходят в ваш резерв, а чужие считаются взятыми. Вместо хода можно поставить "
          "фишку из резерва на любую клетку (@d4). Проигрывает тот, у кого нет ни стопок, ни "
          "резерва, а если задано число взятий для победы — и тот, кто столько фишек потерял.",
      .phrases = {
          {"Red", "Красные"},
          {"Green", "Зелёные"},
          {"Red to move", "Ход красных"},
          {"Green to move", "Ход зелёных"},
          {"Won by Red", "Победили красные"},
          {"Won by Green", "Победили зелёные"},
          {"Red has no stack and no reserve", "у красных нет ни стопок, ни резерва"},
          {"Green has no stack and no reserve", "у зелёных нет ни стопок, ни резерва"},
          {"Red has captured {} of the {} needed", "красные взяли {} при норме {}"},
          {"Green has captured {} of the {} needed", "зелёные взяли {} при норме {}"},
          {"{} in reserve", "резерв {}"},
          {"has captured {}", "взято {}"},
          {"reserve 0", "резерв красных"},
          {"reserve 1", "резерв зелёных"},
          {"Drag a stack or your reserve, or click it to see where it can go.",
           "Перетащите стопку или фишку из резерва либо нажмите на неё, чтобы увидеть ходы."},
          {"The number is how many pieces move.", "Число показывает, сколько фишек переносится."},
          {"Starter", "Первый ход"},
          {"red", "красные"},
          {"green", "зелёные"},
          {"Captures to win", "Взятий для победы"},
          {"Draws", "Ничьи"},
          {"shared", "остаются ничьими"},
          {"starter", "в пользу начавшего"},
          {"Who moves first.", "Кто ходит первым."},
          {"From 1 to 18, where 6 makes a short game. Leave it empty to play to the end.",
           "От 1 до 18; при 6 партия короткая. Оставьте пустым, чтобы играть до конца."},
          {"Whether a drawn game is shared, or goes to whoever moved first.",
           "Остаётся ли ничья ничьей или засчитывается тому, кто ходил первым."},
      }};
}

}  // namespace games::detail
