#pragma once

// A position with no history, and with the game's type erased.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

#include <games/core/display.hpp>

namespace games::detail {

class AnyView;

/// In a game with secrets it holds one player's view.
class AnyState {
 public:
  using Pointer = std::shared_ptr<const AnyState>;

  virtual ~AnyState() = default;

  virtual std::vector<std::string> legal_moves() const = 0;
  virtual bool is_over() const = 0;
  virtual Player to_move() const = 0;
  virtual std::optional<Player> winner() const = 0;
  virtual std::optional<Player> viewer() const = 0;
  virtual std::vector<Stack> pieces() const = 0;
  virtual std::vector<NamedCount> counts() const = 0;

  /// These three raise `IllegalMove`. A view cannot tell what a move takes, and gives null for what
  /// comes after it.
  virtual Pointer after(std::string_view move) const = 0;
  virtual std::string standard_spelling(std::string_view move) const = 0;
  virtual std::uint64_t taken(std::string_view move) const = 0;

  virtual std::uint64_t hash() const = 0;
  virtual bool equals(const AnyState& other) const = 0;

  /// The position or the view as text. Raises `InvalidOption` if the game cannot write its views.
  virtual std::string format() const = 0;
  /// A state of the same game, from what `format` wrote. The rest matters only for a view.
  virtual Pointer parse(std::string_view text, Player viewer,
                        std::optional<Player> winner) const = 0;

  /// A match that starts here, or a view of one.
  virtual std::unique_ptr<AnyView> open() const = 0;

  /// The typed game, state or view inside; null if there is none of this type.
  virtual const void* find(const std::type_info& type) const = 0;
  /// The same game at another typed state; null if that is of the wrong type.
  virtual Pointer with(const std::type_info& type, const void* state) const = 0;
};

}  // namespace games::detail
