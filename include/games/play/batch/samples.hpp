#pragma once

#include <games/learning/samples.hpp>
