// After `import flat_monte_carlo`, sixgames knows the algorithm "flat".

#include <pybind11/pybind11.h>

#include <games/runtime/describe_algorithm.hpp>

#include "flat_monte_carlo.hpp"

PYBIND11_MODULE(flat_monte_carlo, module) {
  const games::CustomAlgorithm flat = games::describe_algorithm("flat", make_flat);
  module.import("sixgames").attr("register")(pybind11::capsule(&flat, games::algorithm_tag));
}
