#pragma once

#include <games/learning/batch.hpp>
