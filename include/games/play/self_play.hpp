#pragma once

#include <games/learning/self_play.hpp>
