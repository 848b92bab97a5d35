// Wythoff's closed forms, and the paratrooper's bounds: too little for a source file of its own.

#include <iterator>
#include <string_view>

#include <games/engines/paratrooper.hpp>
#include <games/engines/wythoff/big.hpp>

#include "support.hpp"

namespace games::python {

namespace {

/// Piles cross as little-endian bytes, since Python limits the digits of an integer's text.
BigInt from_bytes(std::string_view bytes) {
  const auto* const first = reinterpret_cast<const unsigned char*>(bytes.data());
  BigInt number;
  if (!bytes.empty()) import_bits(number, first, first + bytes.size(), 8, false);
  return number;
}

py::bytes to_bytes(const BigInt& number) {
  std::string bytes;
  export_bits(number, std::back_inserter(bytes), 8, false);
  return bytes;
}

bool is_cold(std::string_view a, std::string_view b, bool misere) {
  return interruptible(std::nullopt, [&](const Stop& stop) {
    return wythoff::is_cold(from_bytes(a), from_bytes(b), misere, stop);
  });
}

py::object best_move(std::string_view a, std::string_view b, bool misere) {
  const auto move = interruptible(std::nullopt, [&](const Stop& stop) {
    return wythoff::best_move(from_bytes(a), from_bytes(b), misere, stop);
  });
  if (!move) return py::none();
  return py::make_tuple(to_bytes(move->a), to_bytes(move->b));
}

int grundy(std::string_view a, std::string_view b) {
  return interruptible(std::nullopt, [&](const Stop& stop) {
    return wythoff::grundy(from_bytes(a), from_bytes(b), stop);
  });
}

std::pair<int, int> most_crosses(int width, int height, int neighbours, bool from_last,
                                 std::optional<double> seconds, std::optional<std::size_t> memory,
                                 const std::optional<Stop>& outer) {
  const auto growth = from_last ? paratrooper::Growth::last : paratrooper::Growth::any;
  const auto bounds = interruptible(outer, [&](const Stop& stop) {
    SolveSettings settings{.seconds = seconds, .stop = stop};
    settings.memory = memory.value_or(settings.memory);
    return paratrooper::most_crosses({width, height, neighbours, growth}, settings);
  });
  return {bounds.at_least, bounds.at_most};
}

}  // namespace

void bind_wythoff(py::module_& module) {
  module.def("wythoff_is_cold", is_cold);
  module.def("wythoff_best_move", best_move);
  module.def("wythoff_grundy", grundy);
  module.def("most_crosses", most_crosses);
}

}  // namespace games::python
