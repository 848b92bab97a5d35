cmake_minimum_required(VERSION 3.22)
project(breakthrough CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_package(games REQUIRED)
add_executable(breakthrough_demo main.cpp)
target_link_libraries(breakthrough_demo PRIVATE games::games)

add_executable(breakthrough_train train.cpp)
target_link_libraries(breakthrough_train PRIVATE games::games)

add_library(breakthrough_entry STATIC entry.cpp)
set_target_properties(breakthrough_entry PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(breakthrough_entry PUBLIC games::games)

add_executable(breakthrough_engine engine.cpp)
target_link_libraries(breakthrough_engine PRIVATE breakthrough_entry)

# The Python module is built if pybind11 is found: -Dpybind11_ROOT=$(python -m pybind11 --cmakedir)
find_package(Python COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG QUIET)
if(pybind11_FOUND)
  pybind11_add_module(breakthrough NO_EXTRAS module.cpp)
  target_link_libraries(breakthrough PRIVATE breakthrough_entry)
endif()
