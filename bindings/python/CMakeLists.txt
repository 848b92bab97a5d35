find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
if(NOT SKBUILD)
  execute_process(COMMAND ${Python_EXECUTABLE} -m pybind11 --cmakedir
                  OUTPUT_VARIABLE pybind11_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
find_package(pybind11 3 CONFIG REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS native/*.cpp)
pybind11_add_module(_native NO_EXTRAS ${sources})
target_link_libraries(_native PRIVATE games::games)
target_include_directories(_native PRIVATE ${PROJECT_SOURCE_DIR}/src)
set_target_properties(_native PROPERTIES UNITY_BUILD ${GAMES_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP glue)
games_use_architecture(_native)
games_use_own_flags(_native)
# The work is done in the library, so the glue is compiled for size.
target_compile_options(_native PRIVATE $<$<CONFIG:Release>:-Os>)
# The searches for games in Python are a unit of their own. What runs at every node is a third, and
# is compiled for speed.
set(per_node_sources ${sources})
list(FILTER per_node_sources INCLUDE REGEX "/native/(python_game/[a-z_]+|state)[.]cpp$")
set_source_files_properties(${per_node_sources} PROPERTIES UNITY_GROUP per_node)
set_source_files_properties(native/python_game/entry.cpp PROPERTIES UNITY_GROUP python_game)
set_source_files_properties(
  ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/_native.dir/Unity/unity_per_node_cxx.cxx
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(_native PRIVATE LINKER:--exclude-libs,ALL)
endif()

if(SKBUILD)
  install(TARGETS _native DESTINATION sixgames)
endif()
