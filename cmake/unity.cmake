# A unity build compiles many sources as one unit, so that headers are read, and templates compiled,
# once for them all. The private names in the sources of one unit must therefore differ.
option(GAMES_UNITY_BUILD "Compile the sources in a few large units" ON)

# Battleship's layer has three units. The puzzle solver's inner loops have their own, because in a
# large unit GCC inlines less and they lose a tenth of their speed. Code with no inner loop has one
# at -O1, which is quicker to compile. Only the main unit should read Boost.Multiprecision.
function(games_battleship_group path result)
  set(solver "answer|constraints|puzzle/(board|deduction|search)")
  set(cold "cells|fleet|notation|options|formats/.*|puzzle/(conflict|explaining|generating|wording)")
  if(path MATCHES "/(${solver})[.]cpp")
    set(${result} battleship_solver PARENT_SCOPE)
  elseif(path MATCHES "/(${cold})[.]cpp")
    set(${result} battleship_cold PARENT_SCOPE)
  else()
    set(${result} battleship_main PARENT_SCOPE)
  endif()
endfunction()

# Each game has a unit, for its rules, its expert and its entry. Each layer has one for the rest.
function(games_group_sources target)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR}/src ${source})
    string(REGEX REPLACE "^(rules|engines|runtime/games)/" "" path ${path})
    string(REGEX MATCH "^[a-z_]+" group ${path})
    if(path MATCHES "^battleship/")
      games_battleship_group(${path} group)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GAMES_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
  # A source with options of its own leaves its unit, so they go on the file that CMake generates.
  set_source_files_properties(
    ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_battleship_cold_cxx.cxx
    PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
endfunction()
