#pragma once

#include <games/rules/focus/features.hpp>
