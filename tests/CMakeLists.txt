find_package(doctest REQUIRED)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest games::games)
# The short form of each assertion compiles several times faster.
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  DOCTEST_CONFIG_USE_STD_HEADERS GAMES_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
if(GAMES_SANITIZE)
  target_compile_definitions(test_main PUBLIC GAMES_SANITIZED)
endif()
games_use_own_flags(test_main)

# One program a layer: test_core, test_search and so on. Optimising them would cost more than it saves.
foreach(layer core display search play learning engines battleship runtime testing)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  if(sources)
    games_add_program(test_${layer} ${sources})
    target_link_libraries(test_${layer} PRIVATE test_main)
    target_include_directories(test_${layer} PRIVATE .)
    target_compile_options(test_${layer} PRIVATE $<$<CONFIG:Release>:-O0>)
    target_compile_definitions(test_${layer} PRIVATE _GLIBCXX_ASSERTIONS)
    games_compile_as_one_unit(test_${layer})
    add_test(NAME ${layer} COMMAND test_${layer})
  endif()
endforeach()

# A library with its own copy of the error types, as a Python extension has.
add_library(other_module SHARED other_module.cpp)
target_include_directories(other_module PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_features(other_module PRIVATE cxx_std_20)
set_target_properties(other_module PROPERTIES CXX_VISIBILITY_PRESET hidden)
target_link_libraries(test_runtime PRIVATE other_module)

# Programs written against release 0.1. They see only the public headers, and run in the folder of
# the files that it wrote. They do little work, so they are not worth optimising.
add_executable(test_release_0_1 release_0_1/programs/adding_games.cpp
  release_0_1/programs/by_name.cpp release_0_1/programs/by_type.cpp)
target_link_libraries(test_release_0_1 PRIVATE test_main)
games_use_own_flags(test_release_0_1)
target_compile_options(test_release_0_1 PRIVATE -O0)
add_test(NAME release_0_1 COMMAND test_release_0_1
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/release_0_1/files)

# With libFuzzer these are fuzzers; without it they replay the inputs that are kept in fuzz/corpus.
option(GAMES_LINK_FUZZERS "Link the fuzz targets with libFuzzer" OFF)
file(GLOB fuzz_targets CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(replay_main OBJECT replay.cpp)
target_link_libraries(replay_main PUBLIC games::games)
target_include_directories(replay_main PRIVATE ${PROJECT_SOURCE_DIR}/src)
games_use_own_flags(replay_main)
foreach(source ${fuzz_targets})
  get_filename_component(name ${source} NAME_WE)
  games_add_program(fuzz_${name} ${source})
  target_compile_options(fuzz_${name} PRIVATE -O0)
  if(GAMES_LINK_FUZZERS)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(fuzz_${name} PRIVATE -l:libstdc++.so.6)  # Debian's libFuzzer is built on it.
  else()
    target_link_libraries(fuzz_${name} PRIVATE replay_main)
    add_test(NAME fuzz_${name} COMMAND fuzz_${name} ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/corpus/${name})
  endif()
endforeach()

# The count of nodes that docs/benchmarks.md gives. It changes only with a search or an evaluation.
if(NOT GAMES_SANITIZE)
  games_add_program(test_bench ${PROJECT_SOURCE_DIR}/benchmarks/bench.cpp)
  add_test(NAME bench COMMAND test_bench)
  set_tests_properties(bench PROPERTIES PASS_REGULAR_EXPRESSION "Nodes searched: 6394159\n")
endif()
