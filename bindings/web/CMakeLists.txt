set(GAMES_WEB_SOURCES "" CACHE STRING "Your games' sources, of which one defines games::add_web_games")

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
list(FILTER sources EXCLUDE REGEX no_added_games)
add_library(web_host OBJECT ${sources})
target_link_libraries(web_host PUBLIC games::games)
target_include_directories(web_host PRIVATE ${PROJECT_SOURCE_DIR}/src)
games_compile_as_one_unit(web_host)
games_use_own_flags(web_host)
# The work is done in the library, so the host is compiled for size.
target_compile_options(web_host PRIVATE -Oz)

if(NOT GAMES_WEB_SOURCES)
  set(GAMES_WEB_SOURCES native/no_added_games.cpp)
endif()
add_executable(sixgames ${GAMES_WEB_SOURCES})
target_link_libraries(sixgames PRIVATE web_host)
target_compile_options(sixgames PRIVATE -O2 -ffp-contract=off)
target_link_options(sixgames PRIVATE
  # At higher levels Emscripten gives wasm-opt flags that conda-forge's version lacks.
  -O1
  --no-entry -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0 -sASSERTIONS=0 -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_sixgames_reply_to,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString
  # The page has two workers, and must keep within 512 MB.
  -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB -sMAXIMUM_MEMORY=208MB)

find_program(GAMES_WASM_OPT wasm-opt REQUIRED)
add_custom_command(TARGET sixgames POST_BUILD
  COMMAND ${GAMES_WASM_OPT} -O2 --enable-simd --enable-exception-handling --enable-bulk-memory
          --enable-sign-ext --enable-nontrapping-float-to-int sixgames.wasm -o sixgames.wasm)
