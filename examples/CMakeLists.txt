# Each source file is a program. Each folder is a project of its own, built against an install.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  games_add_program(${name} ${source})
endforeach()

if(GAMES_BUILD_TESTS)
  foreach(name analysis endgame_tables first_game morris pictures prove puzzle tournament tuned_search typed_search)
    add_test(NAME example_${name} COMMAND ${name})
  endforeach()
  add_test(NAME example_play_any COMMAND sh -c "printf 'z9\\n1,0\\n' | $<TARGET_FILE:play_any> wythoff")
  set_tests_properties(example_play_any PROPERTIES PASS_REGULAR_EXPRESSION "is not a move.*engine plays")
endif()
