#include <iterator>
#include <string_view>

#include <games/engines/wythoff/big.hpp>

#include "support.hpp"

namespace games::python {

namespace {

/// Piles are passed as little-endian bytes, as Python limits the length of an integer in decimal.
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

}  // namespace

void bind_wythoff(py::module_& module) {
  module.def("wythoff_is_cold", is_cold);
  module.def("wythoff_best_move", best_move);
  module.def("wythoff_grundy", grundy);
}

}  // namespace games::python
