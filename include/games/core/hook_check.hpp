#pragma once

// Detects a member that has a hook's name but not its signature, and so would be silently ignored.

#include <initializer_list>
#include <type_traits>

#include <games/core/hook_warning.hpp>

/// Declares a struct that stands for the name of a hook. C++ cannot pass a member's name otherwise.
#define GAMES_DETAIL_HOOK_NAME(member, signature)                                            \
  struct member { /* NOLINT(readability-identifier-naming) */                                \
    struct Decoy {                                                                           \
      int member;                                                                            \
    };                                                                                       \
    template <class T>                                                                       \
    static constexpr bool is_unambiguous = requires { &T::member; };                         \
    template <class T>                                                                       \
    static constexpr bool is_plain_function =                                                \
        requires { requires ::games::detail::FunctionPointer<decltype(&T::member)>; };       \
    template <class T, class... Args>                                                        \
    static constexpr bool is_callable =                                                      \
        requires(T& object, Args&... args) { object.member(args...); };                      \
    static constexpr const char* fault = #member " is ignored, since it is not: " signature; \
    GAMES_DETAIL_WARN_WHEN_CALLED(#member " is ignored, since it is not: " signature)        \
    static constexpr void ignored() {}                                                       \
  }

namespace games::detail {

template <class Pointer>
concept FunctionPointer = std::is_member_function_pointer_v<Pointer> ||
                          std::is_function_v<std::remove_pointer_t<Pointer>>;

template <class T, class Decoy>
struct BothBases : T, Decoy {};

/// Whether `T` has a public function of this name that is neither a template nor overloaded.
template <class Name, class T>
constexpr bool has_plain_function() {
  return Name::template is_plain_function<T>;
}

/// Also finds templates, overloads and private members: in a class that derives from both `T` and
/// `Decoy`, they make the name ambiguous.
template <class Name, class T>
constexpr bool has_any_function() {
  if constexpr (Name::template is_unambiguous<T> || std::is_final_v<T> || !std::is_class_v<T>) {
    return has_plain_function<Name, T>();
  } else {
    return !Name::template is_unambiguous<BothBases<T, typename Name::Decoy>>;
  }
}

/// Whether `T` has a public template or overload of this name that takes these arguments. Only a
/// call can tell a public one from a private one.
template <class Name, class T, class... Args>
concept HasOverloadFor =
    !Name::template is_unambiguous<T> && Name::template is_callable<T, Args...>;

/// Warns, and gives the message, if the hook does not fit and `T` has any function of its name.
template <class Name, class T, bool Fits>
inline constexpr const char* any_fault = hook_fault<Name, !Fits && has_any_function<Name, T>()>();

constexpr const char* first_fault(std::initializer_list<const char*> faults) {
  for (const char* fault : faults) {
    if (fault != nullptr) return fault;
  }
  return nullptr;
}

}  // namespace games::detail
