#pragma once

// The grammar of explanations in English and Russian: plurals, lists, and the names of things.

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/constraints.hpp"

namespace games::detail::battleship {

/// Some words, and the count that the words round them must agree with.
struct Phrase {
  std::string text;
  int count = 1;
};

/// The cells as straight runs, in reading order. The longest runs are taken first.
std::vector<Cells> runs_of(Cells cells);

class Phrasing {
 public:
  enum class Language { english, russian };
  enum class Conjunction { all, any };
  enum class Role { subject, object };

  explicit Phrasing(Language language = Language::english) : language_(language) {}

  /// Fills in the pattern of this language. `{0}` is the first part. `{0|is|are}` agrees with its
  /// count, and three forms follow Russian numerals, as in `{0|палубу|палубы|палуб}`.
  std::string say(std::string_view english, std::string_view russian,
                  std::initializer_list<Phrase> parts = {}) const;

  /// With a capital, unless it begins with a cell's name, and a full stop.
  static std::string sentence(std::string text);

  Phrase number(int value) const;

  /// Such as `a, b and c`.
  Phrase list(std::vector<std::string> items, Conjunction conjunction = Conjunction::all) const;

  /// Such as `a1-a4, c2 and e5`.
  Phrase cells(const Cells& cells, Conjunction conjunction = Conjunction::all) const;

  /// Such as `a1-a4`, for a straight run.
  static Phrase run(const Cells& cells);

  /// Such as `the 3 at c4` or `rows 2 and 7 and column b`.
  Phrase sums(const std::vector<Sum>& sums, Role role = Role::subject) const;

  /// Such as `the left end at c4` or `the sunk ship at a1-a3`.
  Phrase mark(Mark mark, const Cells& cells) const;

  /// Such as `four-cell`. In Russian it is a stem, to which the pattern adds an ending.
  Phrase length(int cells) const;

 private:
  Language language_;
};

}  // namespace games::detail::battleship
