#pragma once

#include <games/learning/guided/settings.hpp>
