# A unity build compiles many sources as one unit, so that headers are read, and templates compiled,
# once for them all. The private names in the sources of one unit must therefore differ.
option(GAMES_UNITY_BUILD "Compile the sources in a few large units" ON)

# Each game has a unit, for its rules, its expert and its entry. One more unit holds the rest.
function(games_group_sources target)
  file(GLOB entries RELATIVE ${PROJECT_SOURCE_DIR}/src/runtime/games
       ${PROJECT_SOURCE_DIR}/src/runtime/games/*.cpp)
  string(REPLACE ".cpp" "" names "${entries}")
  string(REPLACE ";" "|" any_game "${names}")

  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR}/src ${source})
    set(group generic)
    if(path MATCHES "(^|/)(${any_game})[/.]")
      set(group ${CMAKE_MATCH_2})
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GAMES_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
  if(GAMES_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC's budget for inlining is per unit. In a large one the default runs out, and the puzzle
    # solver loses a tenth of its speed.
    target_compile_options(${target} PRIVATE --param=inline-unit-growth=70)
  endif()
endfunction()

function(games_compile_as_one_unit target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GAMES_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0)
endfunction()
