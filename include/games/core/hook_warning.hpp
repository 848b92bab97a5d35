#pragma once

// The one place where a wrong hook makes the compiler warn. The warning must show though the
// library is installed among the system's headers, and must stay a warning under -Werror, so that a
// program which compiled once goes on compiling.

// clang-format off
#ifdef __clang__

#define GAMES_DETAIL_WARN_WHEN_CALLED(text)                                               \
  _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wgcc-compat\"")   \
  __attribute__((diagnose_if(true, text, "warning"))) _Pragma("clang diagnostic pop")
#pragma GCC diagnostic push
#pragma GCC diagnostic warning "-Wuser-defined-warnings"

#else

#define GAMES_DETAIL_WARN_WHEN_CALLED(text) [[deprecated(text)]]
#pragma GCC diagnostic push
#pragma GCC diagnostic warning "-Wdeprecated-declarations"
// GCC is silent in a system header. The line marker, which gives the next line's number, makes the
// rest of this file an ordinary header. The pragma keeps -Wpedantic from objecting to the marker.
#pragma GCC system_header
# 25 __FILE__

#endif
// clang-format on

namespace games::detail {

/// If the hook is wrong, makes the compiler warn, and gives the same message. Otherwise null.
template <class Name, bool IsWrong>
constexpr const char* hook_fault() {
  if constexpr (IsWrong) Name::ignored();
  return IsWrong ? Name::fault : nullptr;
}

}  // namespace games::detail

#pragma GCC diagnostic pop
