# Each file networks/NAME.network is compiled into the library. A source reads its bytes with
# `#include "networks/NAME.inc"`, inside the braces of an array.
function(games_embed_networks target)
  set(folder ${PROJECT_BINARY_DIR}/embedded)
  file(GLOB networks CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/networks/*.network)
  foreach(network ${networks})
    get_filename_component(name ${network} NAME_WE)
    file(READ ${network} digits HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1',\n" characters "${digits}")
    file(CONFIGURE OUTPUT ${folder}/networks/${name}.inc CONTENT "${characters}")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${networks})
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
