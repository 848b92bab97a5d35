# The system's Boost if it is new enough. A Python build falls back on the headers that its build
# requirements bring, so that `pip install .` needs only a compiler.
if(NOT TARGET Boost::headers AND EMSCRIPTEN)
  # The folder that holds Boost also holds the system's C library, so Boost gets one of its own.
  find_path(GAMES_BOOST_FOLDER boost/json.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH
            PATHS /usr/include /usr/local/include /opt/homebrew/include)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/boost)
  file(CREATE_LINK ${GAMES_BOOST_FOLDER}/boost ${PROJECT_BINARY_DIR}/boost/boost SYMBOLIC)
  add_library(Boost::headers INTERFACE IMPORTED)
  target_include_directories(Boost::headers INTERFACE ${PROJECT_BINARY_DIR}/boost)
elseif(NOT TARGET Boost::headers)
  find_package(Boost 1.81 CONFIG QUIET)
endif()

if(NOT TARGET Boost::headers AND SKBUILD)
  find_package(Python REQUIRED COMPONENTS Interpreter)
  execute_process(
    COMMAND ${Python_EXECUTABLE} -c "import boost_headers; print(boost_headers.get_include())"
    OUTPUT_VARIABLE boost_include OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  add_library(Boost::headers INTERFACE IMPORTED)
  target_include_directories(Boost::headers INTERFACE ${boost_include})
endif()

if(NOT TARGET Boost::headers)
  message(FATAL_ERROR "games needs the headers of Boost 1.81 or later (Debian 12: libboost1.81-dev)")
endif()
