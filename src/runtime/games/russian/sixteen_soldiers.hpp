#pragma once

#include <games/display/translation.hpp>

namespace games::detail {

inline Translation sixteen_soldiers_in_russian() {
  return {
      .title = "Шестнадцать солдат",
      .rules =
          "Начинают белые. Солдат идёт по линии на соседнюю свободную точку (c4-c5) или прыгает по "
          "линии через солдата соперника на свободную точку за ним (c6xc4) и берёт его. Прыгнувший "
          "солдат может бить дальше или остановиться. При обязательном взятии нужно бить, когда "
          "это возможно, и доводить цепочку до конца. Побеждает тот, кто возьмёт всех солдат "
          "соперника или оставит его без ходов.",
      .phrases = {
          {"White has no soldiers left", "у белых не осталось солдат"},
          {"Black has no soldiers left", "у чёрных не осталось солдат"},
          {"White has {}, Black has {}.", "У белых {}, у чёрных {}."},
          {"The soldier on {} is jumping.", "Бьёт солдат на {}."},
          {"Jump on, or stop.", "Бейте дальше или остановитесь."},
          {"Stop jumping", "Остановиться"},
          {"Play with compulsory captures", "Играть с обязательным взятием"},
          {"With optional captures, careful play draws.",
           "Когда бить не обязательно, аккуратная игра ведёт к ничьей."},
          {"Compulsory captures make a livelier game.", "С обязательным взятием игра живее."},
          {"Capture", "Взятие"},
          {"optional", "по желанию"},
          {"compulsory", "обязательное"},
          {"Whether you must jump when you can.", "Обязательно ли бить, когда есть возможность."},
      }};
}

}  // namespace games::detail
