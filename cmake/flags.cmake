if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND NOT CMAKE_OSX_ARCHITECTURES MATCHES "arm")
  set(games_default_arch x86-64-v2)
else()
  set(games_default_arch "")
endif()
set(GAMES_ARCH "${games_default_arch}" CACHE STRING "The value of -march, such as native; empty for none")
set(GAMES_SANITIZE "" CACHE STRING "The value of -fsanitize, such as address,undefined or thread")
set(games_warnings -Wall -Wextra -Wpedantic -Wshadow)

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_compile_definitions(GAMES_WITHOUT_LEARNING)
  add_link_options(-fwasm-exceptions)
endif()

# Users' code gets the architecture too: the searches are templates, compiled there, and without a
# population count instruction they run at half speed. A user's own -march is left alone.
function(games_use_architecture target)
  if(GAMES_ARCH AND NOT CMAKE_CXX_FLAGS MATCHES "-march=")
    target_compile_options(${target} PRIVATE -march=${GAMES_ARCH})
  endif()
  if(GAMES_ARCH AND games_default_arch AND NOT GAMES_ARCH STREQUAL "x86-64")
    target_compile_options(${target} INTERFACE -mpopcnt)
  endif()
endfunction()

# For the project's own targets. None of this reaches a user's.
function(games_use_own_flags target)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  # Fused multiply-adds round differently, and a seed must give the same game everywhere.
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  # -O3 takes twice as long to compile the searches, and they run no faster.
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O2>)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  if(NOT GAMES_WARNINGS)
    # Looking for them takes a seventh of GCC's time.
    target_compile_options(${target} PRIVATE -w)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 warns falsely inside std::string (its bug 105329). In a unity build it takes each source
    # for a header, and so warns of its private types.
    target_compile_options(${target} PRIVATE ${games_warnings} -Wno-restrict -Wno-subobject-linkage)
  else()
    # Clang warns of a deprecated call inside libstdc++ 12's own std::stable_sort.
    target_compile_options(${target} PRIVATE ${games_warnings} -Wno-deprecated-declarations)
  endif()
  if(GAMES_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${GAMES_SANITIZE} -fno-sanitize-recover=all)
    target_link_options(${target} PRIVATE -fsanitize=${GAMES_SANITIZE})
  endif()
endfunction()

# A program of this project. It may include private headers from src/.
function(games_add_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE games::games)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  games_use_architecture(${name})
  games_use_own_flags(${name})
endfunction()
