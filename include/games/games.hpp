#pragma once

// Games by name: all that a program such as a GUI needs. To use a game by its type, include it from
// <games/rules/> or <games/engines/>, and algorithms from <games/search/> and <games/play/>.

#include <games/runtime/arena.hpp>
#include <games/runtime/calibration.hpp>
#include <games/runtime/engine.hpp>
#include <games/runtime/learning.hpp>
#include <games/runtime/match.hpp>
#include <games/runtime/program.hpp>
#include <games/runtime/review.hpp>
#include <games/runtime/review_report.hpp>
#include <games/runtime/sitting.hpp>
#include <games/runtime/tournament.hpp>
#include <games/runtime/training.hpp>
#include <games/runtime/ugi.hpp>
