#pragma once

#include <cstdlib>
#include <iostream>
#include <type_traits>

#include <boost/program_options.hpp>

namespace command_line {

using boost::program_options::options_description;

/// A flag that sets `target`, whose present value is the default.
template <class T>
auto* into(T& target) {
  return boost::program_options::value(&target)->default_value(target);
}

/// A flag without a value, which turns `target` on.
inline auto* turning_on(bool& target) { return boost::program_options::bool_switch(&target); }

/// Reads the flags and calls `run`. Returns the exit status: 1 if `run` gives false, 2 for an
/// error.
template <class Run>
int parse_and_run(int argc, char** argv, options_description& flags, const Run& run) {
  namespace options = boost::program_options;
  flags.add_options()("help", "show this");
  try {
    options::variables_map given;
    options::store(options::command_line_parser(argc, argv).options(flags).positional({}).run(),
                   given);
    options::notify(given);
    if (given.contains("help")) {
      std::cout << flags;
    } else if constexpr (std::is_same_v<decltype(run()), bool>) {
      if (!run()) return EXIT_FAILURE;
    } else {
      run();
    }
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}

}  // namespace command_line
