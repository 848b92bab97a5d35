#pragma once

#include <games/search/expert.hpp>
