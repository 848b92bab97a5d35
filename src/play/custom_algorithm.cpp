#include <string_view>

#include <boost/core/demangle.hpp>

#include <games/core/text.hpp>
#include <games/play/custom_algorithm.hpp>

namespace games {

namespace {

/// libc++ compares types by address, and a Python extension has its own copy of each. So names
/// count too, except those in an unnamed namespace, which two different types may share.
bool is_same_type(const std::type_info& a, const std::type_info& b) {
  const std::string_view name = a.name();
  return a == b || (name == b.name() && name.find("_GLOBAL__N") == std::string_view::npos);
}

}  // namespace

/// An immutable linked list, newest first, so that an algorithm is cheap to copy.
struct CustomAlgorithm::MakerList {
  const std::type_info* type;
  std::shared_ptr<const void> maker;
  std::shared_ptr<const MakerList> rest;
};

void CustomAlgorithm::add_maker(const std::type_info& type, std::shared_ptr<const void> maker) {
  makers_ = std::make_shared<const MakerList>(MakerList{&type, std::move(maker), makers_});
}

const void* CustomAlgorithm::find(const std::type_info& type, const std::type_info& game,
                                  const std::type_info& expert) const {
  for (const MakerList* added = makers_.get(); added != nullptr; added = added->rest.get()) {
    if (is_same_type(*added->type, type)) return added->maker.get();
  }
  throw InvalidOption(detail::concat(
      "the algorithm ", name_, " was not compiled for this game: ", "it needs add<",
      boost::core::demangle(game.name()), ", ", boost::core::demangle(expert.name()), ">(make)"));
}

}  // namespace games
