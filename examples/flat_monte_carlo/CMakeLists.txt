cmake_minimum_required(VERSION 3.22)
project(flat_monte_carlo CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_package(games REQUIRED)
add_executable(flat_monte_carlo_demo main.cpp)
target_link_libraries(flat_monte_carlo_demo PRIVATE games::games)

# The Python module is built if pybind11 is found: -Dpybind11_ROOT=$(python -m pybind11 --cmakedir)
find_package(Python COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG QUIET)
if(pybind11_FOUND)
  pybind11_add_module(flat_monte_carlo NO_EXTRAS module.cpp)
  target_link_libraries(flat_monte_carlo PRIVATE games::games)
endif()
