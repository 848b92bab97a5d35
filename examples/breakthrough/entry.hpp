#pragma once

#include <games/runtime/registry.hpp>

games::GameEntry breakthrough_entry();
