#pragma once

#include <games/learning/encoding.hpp>
