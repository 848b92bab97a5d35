#include <algorithm>
#include <map>

#include <games/runtime/match.hpp>

#include "runtime/match_picture.hpp"
#include "runtime/secrets.hpp"

namespace games {

/// What all the states that follow from one match share.
struct detail::StateRules {
  std::shared_ptr<const GameEntry> game;
  Options options;
  std::map<std::string, std::string> key;  ///< The options that count as rules.
};

namespace {

/// The cells of a move such as `c6xc4` or `@d4`; nothing if its text holds anything else.
std::optional<std::vector<std::string>> cells_spelt_by(std::string_view move) {
  if (move.starts_with('@')) move.remove_prefix(1);
  const auto places = detail::parse_cells(move);
  if (!places || places->empty()) return std::nullopt;
  std::vector<std::string> cells;
  for (const auto& [file, rank] : *places) cells.push_back(detail::cell_name(file, rank));
  return cells;
}

/// The cells that make the move on the game's board, if it has one.
std::vector<std::string> cells_clicked_for(const Match& match, const std::string& move) {
  if (!match.game().display) return {};
  return detail::shown_move(*detail::display_of(match), move).cells;
}

/// The cells on which `owner` has fewer pieces than before.
std::vector<std::string> cells_that_lost(const MatchState& before, const MatchState& now,
                                         Player owner) {
  std::map<std::string, std::ptrdiff_t> lost;
  for (const auto& [cell, owners] : before.pieces())
    lost[cell] += std::ranges::count(owners, owner);
  for (const auto& [cell, owners] : now.pieces()) lost[cell] -= std::ranges::count(owners, owner);
  std::vector<std::string> cells;
  for (const auto& [cell, count] : lost) {
    if (count > 0) cells.push_back(cell);
  }
  return cells;
}

}  // namespace

MatchState Match::state() const {
  detail::StateRules rules{game_, detail::public_options(*this), detail::rule_options(*this)};
  return {std::make_shared<const detail::StateRules>(std::move(rules)),
          detail::across_modules([&] { return view_->state(); })};
}

const std::string& MatchState::name() const { return rules_->game->name; }
const Options& MatchState::options() const { return rules_->options; }

std::vector<std::string> MatchState::legal_moves() const {
  return detail::across_modules([&] { return state_->legal_moves(); });
}

MatchState MatchState::after(std::string_view move) const {
  auto next = detail::across_modules([&] { return state_->after(move); });
  if (!next) {
    throw Error(
        detail::concat("a state of ", name(), " cannot play: it lacks the other player's secrets"));
  }
  return {rules_, std::move(next)};
}

MoveFacts MatchState::describe(std::string_view move) const {
  const std::string spelt = detail::across_modules([&] { return state_->standard_spelling(move); });
  auto cells = cells_spelt_by(spelt);
  if (!cells) cells = cells_clicked_for(to_match(), spelt);

  MoveFacts facts{.taken = state_->taken(spelt)};
  if (!cells->empty()) facts.target = cells->back();
  if (cells->size() > 1) facts.origin = cells->front();
  if (facts.taken == 0) return facts;
  facts.taken_cells = cells_that_lost(*this, after(spelt), opponent(to_move()));
  // A stack may carry enemy pieces from its origin, and loses its lowest where it lands.
  if (facts.origin) std::erase(facts.taken_cells, *facts.origin);
  if (facts.taken_cells.empty() && facts.target) facts.taken_cells = {*facts.target};
  return facts;
}

std::string MatchState::position() const {
  return detail::across_modules([&] { return state_->format(); });
}

Match MatchState::to_match() const {
  Options options = rules_->options;
  if (const auto& secret = rules_->game->secret_option) options[*secret] = OptionValue::List(2);
  return {rules_->game, std::move(options), detail::across_modules([&] { return state_->open(); })};
}

std::uint64_t MatchState::hash() const { return state_->hash(); }

bool MatchState::operator==(const MatchState& other) const {
  const bool same_rules = rules_ == other.rules_ ||
                          (rules_->game == other.rules_->game && rules_->key == other.rules_->key);
  return same_rules && state_->equals(*other.state_);
}

MatchState MatchState::checked(detail::AnyState::Pointer state) const {
  if (!state) throw InvalidOption(detail::concat("that is not the type of ", name(), "'s states"));
  return {rules_, std::move(state)};
}

MatchState detail::ViewText::parse_state(const MatchState& like, std::string_view text,
                                         Player viewer, std::optional<Player> winner) {
  return {like.rules_, across_modules([&] { return like.state_->parse(text, viewer, winner); })};
}

}  // namespace games
