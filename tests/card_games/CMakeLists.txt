# Two games from outside the library, one with secrets. scripts/check-packages builds and tests them.
cmake_minimum_required(VERSION 3.22)
project(card_games CXX)

find_package(games REQUIRED)
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)
# With no build type there is no optimisation, which keeps the build short.
pybind11_add_module(card_games NO_EXTRAS module.cpp)
target_link_libraries(card_games PRIVATE games::games)
