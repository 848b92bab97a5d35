#pragma once

#include <games/learning/batch_base.hpp>
