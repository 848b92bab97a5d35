include(CMakeFindDependencyMacro)
find_dependency(Boost 1.81 CONFIG)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/games-targets.cmake)
