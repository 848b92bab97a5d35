#include "battleship/puzzle/wording.hpp"

#include <algorithm>

#include <games/core/text.hpp>

#include "battleship/puzzle/alternatives.hpp"
#include "battleship/puzzle/line_counting.hpp"

namespace games::detail::battleship {

namespace {

/// Words one use of a rule, or several like ones. Most functions give a clause, with no capital and
/// no full stop.
class Wording : Phrasing {
 public:
  /// `corners` is the water that follows at the corners of the ship cells found.
  Wording(const Deducer& deducer, Deductions uses, const Cells& corners, const Phrasing& phrasing)
      : Phrasing(phrasing),
        deducer_(deducer),
        givens_(deducer.givens()),
        uses_(uses),
        board_(uses.front().board),
        reason_(uses.front().finding.reason),
        refutes_(uses.front().finding.contradiction),
        settled_(settled_by(uses)),
        corners_(corners),
        places_(givens_, board_) {}

  std::string text() const {
    if (reason_.rule == Rule::search) {
      return sentence(
          say("no short argument settles {0}, but a search of all cases shows that {1}",
              "короткого рассуждения для {0} нет, но полный перебор показывает, что {1}",
              {cells(settled_.cells()), {conclusion()}}));
    }
    if (!uses_.front().cases.empty()) return split();
    if (!refutes_) return sentence(clause());
    const bool cites_sums = reason_.rule > hardest_medium_rule &&
                            reason_.rule != Rule::several_lines && !ways().sums.empty();
    return sentence(
        say("but then{1} {0}", "но тогда{1} {0}", {{clause()}, {cites_sums ? "," : ""}}));
  }

 private:
  // What is settled

  /// For cells that are all ship cells, or all water.
  std::string claim(const Settled& settled) const {
    if (settled.ships.empty())
      return say("{0} {0|is|are} water", "на {0} — вода", {cells(settled.water)});
    return say("{0} {0|is a ship cell|are ship cells}", "на {0} — {0|палуба|палубы}",
               {cells(settled.ships)});
  }

  std::string conclusion() const {
    if (settled_.ships.empty()) return claim(settled_);
    const std::string ships = claim({settled_.ships, {}});
    const Cells water = settled_.water | corners_;
    const Cells corners = corners_of(settled_.ships) & board_.open;
    if (settled_.water.empty() || water == corners)
      return ships + about_corners({settled_.ships, {}}, water);
    if (is_all_round(ships_through(board_.ships | settled_.ships, settled_.ships), water))
      return ships + all_round();
    if (!corners_.empty() && (corners - water).empty()) {
      return say("{0}, with water at the corners and at {1}", "{0}, а по углам и на {1} — вода",
                 {{ships}, cells(water - corners)});
    }
    return say("{0}, and {1}", "{0}, а {1}", {{ships}, {claim({{}, water})}});
  }

  bool is_all_round(const Cells& ships, const Cells& water) const {
    return !water.empty() && water == ((with_neighbours(ships) - ships) & board_.open);
  }

  std::string all_round() const { return say(", with water all round", ", а вокруг — вода"); }

  std::string about_corners(const Settled& found, const Cells& water) const {
    if (water.empty()) return {};
    if (water == (corners_of(found.ships) & board_.open) - found.cells()) {
      return say(", with water at the corners", ", а по углам — вода");
    }
    return say(", with water at the {0|corner|corners} {0}", ", а {0|на углу|по углам} {0} — вода",
               {cells(water)});
  }

  std::string therefore(const std::string& premise, const std::string& result) const {
    return say("{0}, so {1}", "{0}, поэтому {1}", {{premise}, {result}});
  }

  std::string therefore(const std::string& premise) const {
    return refutes_ ? premise : therefore(premise, conclusion());
  }

  /// Where the water is many cells, and all that is open in `area`, `summary` stands for them.
  std::string therefore(const std::string& premise, const Cells& area,
                        const std::string& summary) const {
    constexpr std::size_t most_runs_to_name = 2;
    if (runs_of(settled_.water).size() <= most_runs_to_name ||
        settled_.water != (area & board_.open) - settled_.ships) {
      return therefore(premise);
    }
    if (settled_.ships.empty()) return therefore(premise, summary);
    return therefore(
        premise,
        say("{0}, and {1}", "{0}, а {1}",
            {{claim({settled_.ships, {}}) + about_corners(settled_, corners_)}, {summary}}));
  }

  // The subjects

  Cells subject_cells() const {
    Cells subjects;
    for (const Deduction& use : uses_) subjects.insert(use.finding.reason.subject);
    return subjects;
  }

  Cells pieces() const { return ships_through(uses_.back().board.ships, subject_cells()); }

  /// Counted by ships, not by cells.
  Phrase piece_names() const { return {cells(pieces()).text, first_cells(pieces()).size()}; }

  const Sum& sum() const { return givens_.sums[reason_.subject]; }

  Phrase ship_cells(int count, bool more) const {
    return {say("{0}{1} ship {0|cell|cells}", "{1}{0} {0|палубу|палубы|палуб}",
                {number(count), {more ? say(" more", "ещё ") : ""}}),
            count};
  }

  // Easy rules

  std::string about_shapes() const {
    const auto& marks = deducer_.clues().marks;
    Cells shapes;
    for (const int cell : subject_cells()) {
      shapes |= marks[cell] == Mark::sunk ? ship_at(board_.ships, cell) : Cells::of(cell);
    }
    const Mark first = marks[reason_.subject];
    const Phrase named = uses_.size() == 1 ? mark(first, shapes) : Phrase{cells(shapes).text, 2};
    const std::string premise = uses_.size() > 1
                                    ? say("the marks at {0} show where ships end",
                                          "отметки на {0} показывают концы кораблей", {named})
                                : first == Mark::sunk || first == Mark::single
                                    ? say("{0} is whole", "{0} известен целиком", {named})
                                    : say("{0} shows which way its ship goes",
                                          "{0} показывает, куда идёт корабль", {named});
    return therefore(premise, with_neighbours(shapes), about_neighbours(named));
  }

  std::string about_neighbours(const Phrase& subject) const {
    return say("{0|its|their} other neighbours are water", "в остальных соседних клетках — вода",
               {subject});
  }

  std::string about_broken_sum() const {
    if (board_.needed_by(sum()) < 0) {
      return say("{0} {0|has|have} too many ship cells", "{0} {0|получает|получают} лишнюю палубу",
                 {sums({sum()})});
    }
    const Phrase open = number((sum().area & board_.open).size());
    const Phrase needed = ship_cells(board_.needed_by(sum()), sum().area.intersects(board_.ships));
    return say("{0} {0|needs|need} {1}", "{0} {0|требует|требуют} {1}", {sums({sum()}), needed}) +
           (open.count == 0
                ? say(" with no room for {0|it|them}", ", а места нет", {needed})
                : say(" with room for only {0}", ", а место есть только для {0}", {open}));
  }

  std::string about_sums() const {
    std::vector<Sum> all;
    Cells area;
    for (const Deduction& use : uses_) {
      area |= all.emplace_back(givens_.sums[use.finding.reason.subject]).area;
    }
    const Phrase named = sums(all);
    const bool numbers = sum().kind == Sum::Kind::number;
    if (!settled_.ships.empty()) {
      // The water at the corners makes it plain that the cells named are ship cells.
      if (!corners_.empty() && settled_.ships == (area & board_.open)) {
        return say(numbers ? "{0} can only be met by {1}" : "{0} can only be completed by {1}",
                   numbers ? "{0} можно набрать только палубами на {1}"
                           : "{0} можно заполнить только палубами на {1}",
                   {sums(all, Role::object), cells(settled_.ships)}) +
               about_corners(settled_, corners_);
      }
      return therefore(
          numbers ? say("{0} {0|needs all its|need all their} open neighbours",
                        "{0} {0|требует|требуют} палуб во всех свободных соседних клетках", {named})
                  : say("{0} {0|needs all its|need all their} open cells",
                        "{0} {0|требует|требуют} палуб во всех свободных клетках", {named}));
    }
    if (numbers && !area.intersects(board_.ships) && settled_.water == (area & board_.open)) {
      Cells zeros;
      for (const Sum& zero : all) zeros.insert(zero.index);
      return say("the {0|0|zeros} at {0} {0|has|have} water all round",
                 "вокруг {0|нуля|нулей} на {0} — только вода", {cells(zeros)});
    }
    const std::string premise =
        !area.intersects(board_.ships)
            ? say("{0} {0|allows|allow} no ship cells",
                  "{0} не {0|допускает|допускают} ни одной палубы", {named})
        : numbers ? say("{0} {0|is|are} met", "{0} уже {0|набрано|набраны}", {named})
                  : say("{0} {0|is|are} complete", "{0} уже {0|содержит|содержат} все свои палубы",
                        {named});
    return therefore(premise, area,
                     numbers ? about_neighbours(named)
                             : say("{0|its|their} open cells are water",
                                   "в свободных клетках там вода", {named}));
  }

  // Rules that list places or ways

  /// For `piece`, `few_places` and the hard rules that have alternatives.
  Alternatives ways() const {
    if (reason_.rule > hardest_medium_rule)
      return alternatives(givens_, board_, places_, reason_).value();
    const bool by_length = reason_.rule == Rule::few_places;
    Alternatives found{.taken = by_length ? board_.left[reason_.subject] : 1};
    for (const Cells& ship :
         by_length ? places_.of_length(reason_.subject) : places_.over(pieces())) {
      found.options.push_back({ship, {}});
    }
    return found;
  }

  std::string option_name(const Settled& option) const {
    if (reason_.rule != Rule::line) return run(option.ships).text;
    std::vector<std::string> names;
    for (const Cells& part : runs_of(option.ships - board_.ships)) names.push_back(run(part).text);
    return join(names, "+");
  }

  Phrase option_names(const Alternatives& ways) const {
    std::vector<std::string> names;
    names.reserve(ways.options.size());
    for (const Settled& option : ways.options) names.push_back(option_name(option));
    return list(names, std::ssize(names) > ways.taken ? Conjunction::any : Conjunction::all);
  }

  std::string about_ways(const Alternatives& ways) const {
    const Phrase names = option_names(ways);
    const bool none = ways.options.empty();
    std::string text;
    if (reason_.rule == Rule::line) {
      text = none ? say("the ships left cannot complete {0}",
                        "оставшимися кораблями нельзя заполнить {0}", {sums({sum()}, Role::object)})
                  : say("the ships left can complete {0} only with {1}",
                        "оставшимися кораблями можно заполнить {0} только так: {1}",
                        {sums({sum()}, Role::object), names});
    } else if (reason_.rule == Rule::few_places || reason_.rule == Rule::room) {
      const Phrase left = number(ways.taken);
      const Phrase ships{
          left.count == 1
              ? say("the {0} ship left", "оставшийся {0}ый корабль", {length(reason_.subject)})
              : say("the {1} {0} ships left", "оставшиеся {0}ые корабли (их {1})",
                    {length(reason_.subject), left}),
          left.count};
      text =
          none ? say("{0} {0|fits|fit} nowhere", "{0} нигде не {0|помещается|помещаются}", {ships})
               : say("{0} {0|fits|fit} only at {1}", "{0} {0|помещается|помещаются} только на {1}",
                     {ships, names});
    } else {
      text = none ? say("no ship left fits over {0}",
                        "через {0} не проходит ни один из оставшихся кораблей", {run(pieces())})
             : ways.options.size() == 1 && ways.options.front().ships == pieces()
                 ? say("the ship at {0} can be no longer", "корабль на {0} не может быть длиннее",
                       {run(pieces())})
                 : say("the ship at {0} can only be {1}",
                       "корабль на {0} может занимать только {1}", {run(pieces()), names});
    }
    if (ways.sums.empty()) return text;
    std::vector<Sum> cited;
    cited.reserve(ways.sums.size());
    for (const int index : ways.sums) cited.push_back(givens_.sums[index]);
    return say("given {0}, {1}", "если учесть {0}, {1}", {sums(cited, Role::object), {text}});
  }

  /// Goes on from a clause that lists the `left` options.
  std::string concluded(std::string premise, const Alternatives& left) const {
    if (reason_.rule == Rule::room && left.taken > 1 && std::ssize(left.options) >= left.taken) {
      if (refutes_)
        return premise + say(", where they would touch or break a clue",
                             ", а там они соприкоснутся или нарушат условие");
      if (std::ssize(left.options) > left.taken) {
        premise += say(", and must not touch or break a clue together",
                       " и не должны соприкасаться или вместе нарушать условие");
      }
    }
    if (refutes_ || reason_.rule == Rule::line || std::ssize(left.options) != left.taken)
      return therefore(premise);
    // The list names the ships already.
    Cells ships;
    for (const Settled& option : left.options) ships |= option.ships;
    if (settled_.ships != (ships & board_.open)) return therefore(premise);
    const Cells water = settled_.water | corners_;
    if (water.empty()) return premise;
    return is_all_round(ships, water) ? premise + all_round() : therefore(premise);
  }

  // Rules that count

  std::string about_arrangement() const {
    return say("{0} {0|needs|need} {1} of {2}",
               "{0} {0|требует|требуют} {1} {1|палубу|палубы|палуб} среди {2}",
               {sums({sum()}), number(board_.needed_by(sum())), cells(sum().area & board_.open)}) +
           (refutes_
                ? say(", where some would touch at a corner", ", а там они соприкоснутся углами")
                : say(", with no corners touching", ", а касаться углами нельзя"));
  }

  std::string about_overlap() const {
    const Sum& other = givens_.sums[reason_.other];
    const Cells shared = sum().area & other.area & board_.open;
    const int least = board_.needed_by(sum()) - ((sum().area & board_.open) - shared).size();
    return say("{0} {0|needs|need} at least {1} of {2}",
               "{0} {0|требует|требуют} хотя бы {1} {1|палубу|палубы|палуб} среди {2}",
               {sums({sum()}), number(least), cells(shared)}) +
           (refutes_ ? say(", more than {0} {0|allows|allow}",
                           ", а {0} столько не {0|допускает|допускают}", {sums({other})})
                     : say(", all that {0} {0|allows|allow}",
                           ", а больше не {0|допускает|допускают} {0}", {sums({other})}));
  }

  std::string about_demand() const {
    const Demand demand = givens_.demand(board_);
    std::vector<Sum> numbers;
    for (const Sum& each : givens_.sums) {
      if (each.kind == Sum::Kind::number && demand.numbers.contains(each.index))
        numbers.push_back(each);
    }
    const Phrase named = sums(numbers);
    const std::string premise =
        say("{0} {0|needs|together need at least} {1}, and the fleet has {2} left",
            "{0} {0|требует|вместе требуют хотя бы} {1}, а у флота {2}",
            {named,
             ship_cells(demand.cells, true),
             {board_.missing() > 0
                  ? say("only {0}", "их в запасе только {0}", {number(board_.missing())})
                  : say("none", "их больше нет")}});
    return therefore(premise, whole_grid - demand.area,
                     say("the open cells away from {0|it|them} are water",
                         "во всех свободных клетках не рядом с {0|ним|ними} — вода", {named}));
  }

  std::string about_several_lines() const {
    const auto direction = static_cast<Direction>(reason_.other);
    const auto lines = static_cast<unsigned>(reason_.subject);
    const LineCounts counts(givens_, board_, direction);
    return say("{0} together need {1}, and the {2} across them can give only {3}",
               "{0} вместе требуют {1}, а пересекающие их {2} могут дать только {3}",
               {sums(tallies_of(givens_, direction, lines)),
                ship_cells(counts.needed(lines), true),
                {direction == horizontal ? say("columns", "столбцы") : say("rows", "строки")},
                number(counts.supply(lines))});
  }

  std::string clause() const {
    switch (reason_.rule) {
      case Rule::touching:
        return say("{0} and {1} touch at a corner", "{0} и {1} соприкасаются углами",
                   {run(subject_cells()),
                    run(Cells::of((corners_of(subject_cells()) & board_.ships).first()))});
      case Rule::unwanted_ship:
        return board_.left[pieces().size()] == 0
                   ? say("{0} is a {1} ship, and none is left",
                         "{0} — {1}ый корабль, а таких не осталось",
                         {run(pieces()), length(pieces().size())})
                   : say("{0} is a whole ship, though its marks say that it goes on",
                         "{0} — целый корабль, хотя по отметкам он продолжается", {run(pieces())});
      case Rule::shape:
        return about_shapes();
      case Rule::corners:
        return therefore(
            say("no ship may touch {0}", "другие корабли не могут касаться {0}",
                {cells(pieces(), Conjunction::any)}),
            corners_of(pieces()),
            say("{0|its|their} corners are water", "по углам — вода", {piece_names()}));
      case Rule::sum:
        return refutes_ ? about_broken_sum() : about_sums();
      case Rule::full_length:
        if (refutes_) {
          return say("the ship at {0} is longer than any left",
                     "корабль на {0} длиннее всех оставшихся", {piece_names()});
        }
        return therefore(
            say("no ship left is longer than {0}", "кораблей длиннее, чем {0}, не осталось",
                {cells(pieces(), Conjunction::any)}),
            with_neighbours(pieces()), about_neighbours(piece_names()));
      case Rule::middle:
        return therefore(refutes_
                             ? say("the middle at {0} has room neither across nor down",
                                   "кораблю с серединой на {0} нет места ни в строке, ни в столбце",
                                   {cells(subject_cells())})
                             : say("the {0|middle|middles} at {0} {0|has|have} room only one way",
                                   "{0|кораблю с серединой|кораблям с серединами} на {0} есть "
                                   "место только в одном направлении",
                                   {cells(subject_cells())}));
      case Rule::afloat:
        return therefore(
            say("the {0|ship|ships} hit at {0} {0|is afloat and has|are afloat and have} one way "
                "to go on",
                "{0|раненый корабль|раненые корабли} на {0} {0|может|могут} продолжаться только в "
                "одну сторону",
                {piece_names()}));
      case Rule::fleet_found:
        return therefore(say("every ship is found", "все корабли найдены"), whole_grid,
                         say("the rest is water", "всё остальное — вода"));
      case Rule::no_fit:
        return say("no ship left fits over {0}, so {0|it is|they are} water",
                   "через {0} не проходит ни один из оставшихся кораблей, поэтому там вода",
                   {cells(settled_.water, Conjunction::any)});
      case Rule::arrangement:
        return therefore(about_arrangement());
      case Rule::overlap:
        return therefore(about_overlap());
      case Rule::demand:
        return about_demand();
      case Rule::several_lines:
        return therefore(about_several_lines());
      default: {
        const Alternatives all = ways();
        return concluded(about_ways(all), all);
      }
    }
  }

  // Case splits

  std::string refutation(const RefutedCase& refuted) const {
    Deductions chain = refuted.chain;
    const Settled& supposed = refuted.option;
    std::string text = reason_.rule == Rule::split
                           ? say("suppose that {0}", "предположим, что {0}", {{claim(supposed)}})
                           : say("try {0}", "попробуем {0}", {{option_name(supposed)}});
    if (supposed.water.intersects(board_.open) && reason_.rule != Rule::split) text += all_round();
    text = sentence(text + about_corners(supposed, take_corners(chain, supposed.ships)));
    while (!chain.empty()) {
      const Deductions step = take_step(deducer_, chain);
      const std::string link = describe(deducer_, step, *this);
      text += step.front().cases.empty() ? concat(' ', link) : concat(" (", link, ')');
    }
    return text;
  }

  std::string split() const {
    Alternatives left = ways();
    std::vector<std::string> parts;
    if (reason_.rule != Rule::split) parts.push_back(sentence(about_ways(left)));
    for (const RefutedCase& refuted : uses_.front().cases) {
      parts.push_back(refutation(refuted));
      std::erase_if(left.options,
                    [&](const Settled& way) { return is_same_option(way, refuted.option); });
    }
    const std::string last =
        reason_.rule == Rule::split ? say("so {0}", "значит, {0}", {{conclusion()}})
        : std::ssize(left.options) < left.taken
            ? say("that leaves too few places", "остаётся слишком мало мест")
            : concluded(say("that leaves {0}", "остаётся {0}", {option_names(left)}), left);
    parts.push_back(sentence(last));
    return join(parts, " ");
  }

  const Deducer& deducer_;
  const Givens& givens_;
  Deductions uses_;
  const Board& board_;
  Reason reason_;
  bool refutes_;
  Settled settled_;
  Cells corners_;
  ShipPlaces places_;
};

}  // namespace

std::string describe(const Deducer& deducer, Deductions step, const Phrasing& phrasing) {
  const auto uses =
      static_cast<std::size_t>(std::ranges::count(step, step.front().rule(), &Deduction::rule));
  return Wording(deducer, step.first(uses), settled_by(step.subspan(uses)).water, phrasing).text();
}

}  // namespace games::detail::battleship
