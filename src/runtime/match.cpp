#include <utility>

#include <games/runtime/match.hpp>

#include "display/layout.hpp"
#include "display/text_diagram.hpp"
#include "runtime/match_picture.hpp"

namespace games {

using detail::across_modules;
using detail::concat;

namespace {

void check_player(Player player) {
  if (player != 0 && player != 1) throw InvalidOption(concat("a player is 0 or 1, not ", player));
}

/// For a game with no diagram of its own.
std::string substitute_diagram(const Match& view, Player side) {
  if (!view.game().display)
    return view.viewer() ? detail::join(view.history(), " ") : view.position();
  const display::Board board = detail::display_of(view)->board();
  return display::text_diagram(side == 1 && board.turns ? display::turned(board) : board,
                               {view.player_name(0), view.player_name(1)});
}

}  // namespace

Match::Match(std::string_view name, const Options& options, const Setup& setup,
             const Registry& registry)
    : Match(registry.find(name), options, setup) {}

Match::Match(std::shared_ptr<const GameEntry> game, const Options& options, const Setup& setup)
    : game_(std::move(game)), seed_(setup.seed) {
  OptionReader reader(options);
  view_ = across_modules([&] { return game_->open(reader, setup).match_; });
  options_ = std::make_shared<const Options>(reader.values());
}

Match::Match(std::shared_ptr<const GameEntry> game, Options options,
             std::unique_ptr<detail::AnyView> view)
    : game_(std::move(game)),
      options_(std::make_shared<const Options>(std::move(options))),
      view_(std::move(view)) {}

Match::Match(const Match& other)
    : game_(other.game_),
      options_(other.options_),
      seed_(other.seed_),
      view_(other.view_->clone()),
      time_left_(other.time_left_) {}

Match& Match::operator=(const Match& other) { return *this = Match(other); }

Match::Match(const Match& other, std::unique_ptr<detail::AnyView> view)
    : game_(other.game_),
      options_(other.options_),
      seed_(other.seed_),
      view_(std::move(view)),
      time_left_(other.time_left_) {
  const auto player = viewer();
  if (!player) return;
  seed_.reset();
  if (game_->secret_option) {
    Options known = *options_;
    std::get<OptionValue::List>(known.at(*game_->secret_option).value).at(opponent(*player)) = {};
    options_ = std::make_shared<const Options>(std::move(known));
  }
}

detail::ViewEvaluation Match::on_views(const std::function<double(const Match&)>& evaluate) const {
  if (!evaluate) return {};
  return [evaluate, view = *this](std::unique_ptr<detail::AnyView> position) {
    return evaluate(Match(view, std::move(position)));
  };
}

detail::AnyMatch& Match::full_match(std::string_view action) const {
  if (auto* match = view_->as_match()) return *match;
  throw Error(
      concat("a view of ", name(), " cannot ", action, ": it lacks the other player's secrets"));
}

std::vector<std::string> Match::legal_moves() const {
  return across_modules([&] { return view_->legal_moves(); });
}

bool Match::is_legal(std::string_view move) const {
  try {
    return across_modules([&] { return view_->is_legal(move); });
  } catch (const IllegalMove&) {
    return false;
  }
}

std::optional<std::string> Match::random_move(Random& random) const {
  return across_modules([&] { return view_->random_move(random); });
}

Event Match::play(std::string_view move) {
  Event event = across_modules([&] { return full_match("play").play(move); });
  time_left_.reset();
  return event;
}

void Match::undo() {
  across_modules([&] { full_match("undo").undo(); });
  time_left_.reset();
}

std::string Match::position() const { return full_match("give a position").position(); }

std::string Match::first_position() const { return full_match("give a position").first_position(); }

std::string Match::diagram() const {
  if (auto own = view_->diagram()) return *std::move(own);
  return substitute_diagram(view(), 0);
}

std::string Match::diagram_from(Player side) const {
  check_player(side);
  if (auto own = full_match("show the whole position").diagram_from(side)) return *std::move(own);
  const Match seen = view(side);
  if (auto own = seen.view_->diagram()) return *std::move(own);
  return substitute_diagram(seen, side);
}

void Match::set_time_left(const std::optional<TimeLeft>& time) {
  if (time) detail::check_time_left(*time);
  time_left_ = time;
}

std::string Match::player_name(Player player) const {
  check_player(player);
  return view_->player_name(player);
}

Match Match::view(std::optional<Player> player) const {
  const Player chosen = player.value_or(viewer().value_or(to_move()));
  check_player(chosen);
  return {*this, across_modules([&] { return view_->view(chosen); })};
}

std::uint64_t perft(const Match& match, int depth, const Stop& stop) {
  const auto& full = match.full_match("count sequences of moves");
  return across_modules([&] { return full.perft(depth, stop); });
}

Solution solve(const Match& match, const SolveSettings& settings) {
  const auto& full = match.full_match("be solved");
  return across_modules([&] { return full.solve(settings); });
}

Solution solve_in_jobs(const Match& match, const SolveSettings& settings, const JobSettings& jobs) {
  const auto& full = match.full_match("be solved");
  return across_modules([&] {
    return detail::solve_by_jobs(full.job_solvers(), detail::rules_line(match), settings, jobs);
  });
}

JobRunner job_worker(const Match& match, std::size_t memory) {
  const auto& full = match.full_match("be solved");
  return across_modules([&] { return detail::worker_of(full.job_solvers(), memory); });
}

SearchTree trace(const Match& match, const TraceSettings& settings) {
  const auto& full = match.full_match("be traced");
  detail::TreeBuilder tree(settings, {match.player_name(0), match.player_name(1)});
  across_modules([&] { full.trace(settings, match.on_views(settings.evaluate), tree); });
  return std::move(tree).finish();
}

Match detail::same_game(const Match& match, const Options& options, const Setup& setup) {
  return {match.game_, options, setup};
}

std::string detail::rules_line(const Match& match) {
  std::string line = match.name();
  for (const auto& [name, value] : match.options()) {
    if (name != match.game().secret_option) line += concat(", ", name, '=', value.to_string());
  }
  return line;
}

std::string detail::ViewText::format(const Match& view) {
  if (auto text = view.view_->format_view()) return *std::move(text);
  throw InvalidOption(concat("a view of ", view.name(), " cannot be sent to another process: ",
                             "give the game format_view and parse_view"));
}

Match detail::ViewText::parse(const Match& match, bool secret_was_given, std::string_view text,
                              const std::vector<std::string>& history) {
  const AnyMatch& full = match.full_match("read a view");
  Match view(match, across_modules([&] { return full.parse_view(text, history); }));
  if (const auto& secret = match.game().secret_option; secret && !secret_was_given) {
    Options known = view.options();
    known.at(*secret) = OptionValue::List(2);
    view.options_ = std::make_shared<const Options>(std::move(known));
  }
  return view;
}

}  // namespace games
