#include "battleship/puzzle/wording.hpp"

#include <games/core/text.hpp>
#include <games/rules/battleship/fleet.hpp>

namespace games::detail::battleship {

using games::battleship::cell_name;

namespace {

std::string in_words(int number) {
  constexpr const char* words[] = {"no",   "one", "two",   "three", "four",
                                   "five", "six", "seven", "eight", "nine"};
  return number >= 0 && number < std::ssize(words) ? words[number] : std::to_string(number);
}

std::string counted(int number, std::string_view thing) {
  return concat(in_words(number), ' ', thing, number == 1 ? "" : "s");
}

/// Such as `a, b and c`.
std::string listed(std::vector<std::string> items, std::string_view conjunction = "and") {
  if (items.size() < 2) return join(items, "");
  const std::string last = std::move(items.back());
  items.pop_back();
  return concat(join(items, ", "), ' ', conjunction, ' ', last);
}

std::string listed(const Cells& cells) { return listed(cell_names(cells)); }

std::string ship_name(const Cells& ship) { return Fleet{ship}.to_string(); }

std::string listed_places(const std::vector<Cells>& ships, std::string_view conjunction) {
  std::vector<std::string> names;
  names.reserve(ships.size());
  for (const Cells& ship : ships) names.push_back(ship_name(ship));
  return listed(names, conjunction);
}

std::string ship_kind(int length) { return concat(in_words(length), "-cell ship"); }

std::string more_cells(const Board& board, const Sum& sum) {
  return counted(board.needed_by(sum),
                 sum.area.intersects(board.ships) ? "more ship cell" : "ship cell");
}

std::string about_sum(const Board& board, const Sum& sum) {
  const int needed = board.needed_by(sum);
  const int open = (sum.area & board.open).size();
  const std::string name = name_of(sum);
  if (needed < 0) return concat(name, " has too many ship cells");
  if (sum.total == 0) return concat(name, " allows no ship cells");
  if (needed == 0) return concat(name, " already has its ", counted(sum.total, "ship cell"));
  return concat(name, " needs ", more_cells(board, sum), needed > open ? " but has " : " and has ",
                counted(open, sum.kind == Sum::Kind::number ? "open neighbour" : "open cell"),
                " left");
}

std::string about_shape(Mark mark, const Cells& cells) {
  const bool whole = mark == Mark::sunk || mark == Mark::single;
  return concat(name_of_mark(mark, cells),
                whole ? " has water all round" : " shows which way its ship goes");
}

std::string about_few_places(const Deducer& deducer, const Board& board, int length) {
  const auto places = deducer.ships_of_length(board, length);
  const int left = board.left[length];
  const std::string ships = left == 1
                                ? concat("the ", ship_kind(length), " left fits")
                                : concat("the ", counted(left, ship_kind(length)), " left fit");
  if (places.empty()) return concat(ships, " nowhere");
  return concat(ships, " only at ",
                listed_places(places, std::ssize(places) > left ? "or" : "and"));
}

std::string about_overlap(const Board& board, const Sum& first, const Sum& second, bool too_many) {
  const Cells shared = first.area & second.area & board.open;
  const int least = board.needed_by(first) - ((first.area & board.open) - shared).size();
  return concat(name_of(first), " needs at least ", counted(least, "ship cell"), " among ",
                listed(shared), too_many ? ", which is more than " : ", which is all that ",
                name_of(second), " still allows");
}

std::string premise(const Deducer& deducer, const Board& board, const Finding& finding) {
  const int subject = finding.reason.subject;
  const auto& sums = deducer.givens().sums;
  const auto piece = [&] { return ship_at(board.ships, subject); };
  switch (finding.reason.rule) {
    case Rule::touching:
      return concat(cell_name(subject), " and ",
                    cell_name((corners_of(Cells::of(subject)) & board.ships).first()),
                    " touch at a corner");
    case Rule::unwanted_ship:
      return concat(ship_name(piece()), " is a whole ship, but ",
                    board.left[piece().size()] == 0
                        ? concat("no ", ship_kind(piece().size()), " is left")
                        : "its marks say that it goes on");
    case Rule::shape: {
      const Mark mark = deducer.clues().marks[subject];
      return about_shape(mark, mark == Mark::sunk ? piece() : Cells::of(subject));
    }
    case Rule::corners:
      return concat("no ship may touch the one at ", ship_name(piece()));
    case Rule::sum:
      return about_sum(board, sums[subject]);
    case Rule::full_length:
      return concat("the ship at ", ship_name(piece()),
                    finding.contradiction ? " is longer than any" : " is as long as the longest",
                    " that is left");
    case Rule::middle:
      return concat("the ship through the middle at ", cell_name(subject), " has room to go ",
                    finding.contradiction ? "neither across nor down" : "only one way");
    case Rule::afloat:
      return concat("the ship hit at ", ship_name(piece()), " is afloat and has one way to go on");
    case Rule::fleet_found:
      return "every ship is found";
    case Rule::piece:
      if (finding.contradiction)
        return concat("no ship that is left fits over ", ship_name(piece()));
      if (deducer.ships_over(board, piece()) == std::vector{piece()}) {
        return concat("no longer ship fits over ", ship_name(piece()));
      }
      return concat("the ship at ", ship_name(piece()), " can only be ",
                    listed_places(deducer.ships_over(board, piece()), "or"));
    case Rule::few_places:
      return about_few_places(deducer, board, subject);
    case Rule::no_fit:
      return concat("no ship that is left fits over ",
                    listed(cell_names(finding.settled.water), "or"));
    case Rule::arrangement:
      return concat(name_of(sums[subject]), " needs ", more_cells(board, sums[subject]), " among ",
                    listed(sums[subject].area & board.open),
                    finding.contradiction ? ", but some would touch at a corner"
                                          : ", and however they lie no ships touch at a corner");
    case Rule::overlap:
      return about_overlap(board, sums[subject], sums[finding.reason.other], finding.contradiction);
    case Rule::demand: {
      const Demand demand = deducer.givens().demand(board);
      const bool one = demand.numbers.size() == 1;
      return concat(one ? "the number at " : "the numbers at ", listed(demand.numbers),
                    one ? " needs " : " together need at least ",
                    counted(demand.cells, "more ship cell"), ", and the fleet has ",
                    board.missing() > 0 ? concat("only ", in_words(board.missing())) : "none",
                    " left");
    }
    case Rule::split:
      break;
  }
  return {};
}

}  // namespace

std::string name_of(const Sum& sum) {
  switch (sum.kind) {
    case Sum::Kind::number:
      return name_of_mark(numbered_miss(sum.total), Cells::of(sum.index));
    case Sum::Kind::row:
      return concat("row ", sum.index + 1);
    case Sum::Kind::column:
      return concat("column ", static_cast<char>('a' + sum.index));
    default:
      return concat("the part of the sea with no ",
                    sum.kind == Sum::Kind::untallied_rows ? "row" : "column", " tally");
  }
}

std::string name_of_mark(Mark mark, const Cells& cells) {
  constexpr std::pair<Mark, const char*> names[] = {
      {Mark::water, "water"},           {Mark::hit, "hit"},
      {Mark::sunk, "sunk ship"},        {Mark::ship, "ship cell"},
      {Mark::single, "one-cell ship"},  {Mark::left_end, "left end"},
      {Mark::right_end, "right end"},   {Mark::top_end, "top end"},
      {Mark::bottom_end, "bottom end"}, {Mark::middle, "middle"}};
  std::string name(1, static_cast<char>(mark));
  for (const auto& [named, words] : names) {
    if (named == mark) name = words;
  }
  const bool straight = !corners_of(cells).intersects(cells);
  return concat("the ", name, " at ", straight ? ship_name(cells) : listed(cells));
}

std::string describe(const Settled& settled) {
  std::vector<std::string> claims;
  if (const int size = settled.ships.size(); size > 0) {
    claims.push_back(listed(settled.ships) + (size == 1 ? " is a ship cell" : " are ship cells"));
  }
  if (const int size = settled.water.size(); size > 0) {
    claims.push_back(listed(settled.water) + (size == 1 ? " is water" : " are water"));
  }
  return join(claims, ", and ");
}

std::string describe(const Deducer& deducer, const Board& board, const Finding& finding) {
  std::string because = premise(deducer, board, finding);
  if (finding.contradiction) return because;
  if (finding.reason.rule == Rule::no_fit) {
    return because +
           (finding.settled.water.size() == 1 ? ", so it is water" : ", so they are water");
  }
  return concat(because, ", so ", describe(finding.settled));
}

}  // namespace games::detail::battleship
