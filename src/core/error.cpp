#include <cstring>
#include <typeinfo>

#include <games/core/error.hpp>

namespace games::detail {

namespace {

template <class Kind>
bool has_name_of(const std::exception& error) {
  return std::strcmp(typeid(error).name(), typeid(Kind).name()) == 0;
}

template <class... Kinds>
void rethrow_if_named(const std::exception& error) {
  ((has_name_of<Kinds>(error) ? throw Kinds(error.what()) : void()), ...);
}

}  // namespace

void rethrow_if_from_another_module(const std::exception& error) {
  if (dynamic_cast<const Error*>(&error) != nullptr) return;
  if (has_name_of<Stopped>(error)) throw Stopped();
  rethrow_if_named<IllegalMove, ParseError, InvalidOption, Contradiction, TooLarge, FileMissing,
                   FileError, Error>(error);
}

}  // namespace games::detail
