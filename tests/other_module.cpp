#include <games/core/error.hpp>

[[gnu::visibility("default")]] void refuse_in_other_module() {
  throw games::InvalidOption("refused");
}
