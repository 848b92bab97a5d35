#pragma once

#include <games/runtime/registry.hpp>

namespace games::detail {

GameEntry battleship_entry();
GameEntry focus_entry();
GameEntry paratrooper_entry();
GameEntry sixteen_soldiers_entry();
GameEntry tac_tickle_entry();
GameEntry wythoff_entry();

}  // namespace games::detail
