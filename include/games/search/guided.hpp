#pragma once

#include <games/learning/guided.hpp>
