// It is built in unless the user gives sources of their own.

#include <games/runtime/web.hpp>

void games::add_web_games(Registry&) {}
