find_package(benchmark REQUIRED)

# Each source file is a program, named after it, in benchmarks/ of the build folder.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  games_add_program(${name} ${source})
  target_link_libraries(${name} PRIVATE benchmark::benchmark Boost::program_options)
endforeach()
