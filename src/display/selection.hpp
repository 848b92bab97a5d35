#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <games/display/any_display.hpp>

namespace games::display {

/// The clicks so far towards one move. It knows no rule: it only follows the choices that it is
/// given. Copies are cheap.
class Selection {
 public:
  Selection(Board board, detail::TextChoices choices);

  Offer offer() const;

  /// The cells that have been clicked, or that every move starts with.
  const std::vector<std::string>& cells() const { return cells_; }

  /// Each returns the move if it is now complete. A cell or a button that is not on offer clears
  /// the selection.
  std::optional<std::string> click(std::string_view cell);
  std::optional<std::string> press(std::string_view button);
  std::optional<std::string> drag(std::string_view from, std::string_view to);

  /// Selects the cell where a drag starts, if a move starts there.
  void lift(std::string_view cell);

  /// Offers the buttons that follow from typed text, until the next click.
  void offer_typed(detail::TextChoices choices);

  void clear();

 private:
  using TextChoice = Choice<std::string>;

  /// The choices that start with these cells.
  std::vector<const TextChoice*> starting_with(const std::vector<std::string>& cells) const;
  /// The cells that can be clicked after these, in the order of the choices.
  std::vector<std::string> cells_after(const std::vector<std::string>& cells) const;
  /// The choices that a button would complete.
  std::vector<const TextChoice*> on_buttons() const;

  /// The one of `wanted` that a click on this cell stands for.
  std::optional<std::string> meaning_of(std::string_view cell,
                                        const std::vector<std::string>& wanted) const;

  void add_dots(Offer& offer) const;
  void add_selected(Offer& offer) const;
  std::string prompt_for(const Offer& offer) const;

  std::shared_ptr<const Board> board_;
  std::shared_ptr<const detail::TextChoices> choices_;
  std::vector<std::string> forced_;  ///< The cell that every move starts with, if there is one.
  std::vector<std::string> cells_;
  detail::TextChoices typed_;
};

}  // namespace games::display
