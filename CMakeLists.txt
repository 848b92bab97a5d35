cmake_minimum_required(VERSION 3.22)

file(STRINGS include/games/version.hpp games_version REGEX "define GAMES_VERSION")
string(REGEX MATCH "[0-9]+[.][0-9]+[.][0-9]+" games_version "${games_version}")
project(games VERSION ${games_version} LANGUAGES CXX
        DESCRIPTION "Plays and solves six games through one Game concept")

option(GAMES_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(GAMES_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(GAMES_BUILD_BENCHMARKS "Build the benchmarks and the tuning programs" OFF)
option(GAMES_BUILD_PYTHON "Build the Python module" OFF)
option(GAMES_WARNINGS "Warn of the library's own code" ${GAMES_BUILD_TESTS})
option(GAMES_INSTALL "Install the library, its headers and its CMake package" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/flags.cmake)
include(cmake/boost.cmake)
include(cmake/networks.cmake)
include(cmake/unity.cmake)
find_package(Threads REQUIRED)

file(GLOB_RECURSE games_sources CONFIGURE_DEPENDS src/*.cpp)
# A game's entry comes first in its unit, so that its headers are read before any using-directive.
list(SORT games_sources ORDER DESCENDING)
add_library(games ${games_sources})
add_library(games::games ALIAS games)
target_compile_features(games PUBLIC cxx_std_20)
target_include_directories(games
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE src)
target_link_libraries(games PUBLIC Boost::headers Threads::Threads)
set_target_properties(games PROPERTIES
  POSITION_INDEPENDENT_CODE ON
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
games_use_architecture(games)
games_use_own_flags(games)
games_group_sources(games)
games_embed_networks(games)
# These rely on the compiler to vectorise their loops, which it cannot do if `sqrt` may set `errno`.
set_source_files_properties(
  src/engines/sixteen_soldiers/network.cpp src/learning/network/accumulator.cpp src/learning/training/learner.cpp
  PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>;-fno-math-errno")

if(GAMES_INSTALL)
  include(cmake/install.cmake)
endif()
if(GAMES_BUILD_PYTHON)
  add_subdirectory(bindings/python)
endif()
if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(bindings/web)
endif()
if(GAMES_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GAMES_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(GAMES_BUILD_BENCHMARKS)
  find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS program_options)
  add_subdirectory(benchmarks)
  add_subdirectory(tuning)
endif()
