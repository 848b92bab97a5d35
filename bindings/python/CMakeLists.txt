find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
if(NOT SKBUILD)
  execute_process(COMMAND ${Python_EXECUTABLE} -m pybind11 --cmakedir
                  OUTPUT_VARIABLE pybind11_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
find_package(pybind11 3 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
pybind11_add_module(_native NO_EXTRAS ${sources})
target_link_libraries(_native PRIVATE games::games)
target_include_directories(_native PRIVATE ${PROJECT_SOURCE_DIR}/src)
games_compile_as_one_unit(_native)
games_use_architecture(_native)
games_use_own_flags(_native)
# The work is done in the library, so the glue is compiled for size.
target_compile_options(_native PRIVATE $<$<CONFIG:Release>:-Os>)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(_native PRIVATE LINKER:--exclude-libs,ALL)
endif()

if(SKBUILD)
  install(TARGETS _native DESTINATION sixgames)
endif()
