#include <numeric>
#include <utility>

#include <games/runtime/any_learning.hpp>
#include <games/runtime/learning.hpp>
#include <games/search/scores.hpp>

namespace games {

using detail::concat;

const detail::AnyLearning& Learning::of(const Match& match) {
  if (const auto& learning = match.game().learning) {
    for (const auto& model : learning->models_) {
      if (model->supports(match)) return *model;
    }
  }
  throw InvalidOption(concat(match.name(),
                             " has no encoding for learning: in Python, give it observe and "
                             "all_moves; in C++, specialise ",
                             "games::Encoding, and set its entry's learning by describe_learning"));
}

Shapes shapes(const Match& match) { return Learning::of(match).shapes(match); }

std::vector<Symmetry> symmetries(const Match& match) {
  return Learning::of(match).symmetries(match);
}

std::vector<std::int8_t> observation(const Match& match, std::optional<Player> player) {
  const Player side = player.value_or(match.viewer().value_or(match.to_move()));
  if (side != 0 && side != 1) throw InvalidOption(concat("a player is 0 or 1, not ", side));
  std::vector<std::int8_t> planes(shapes(match).observation_size());
  Learning::of(match).observe(match, side, planes);
  return planes;
}

std::vector<std::uint8_t> legal_mask(const Match& match) {
  std::vector<std::uint8_t> mask(shapes(match).actions);
  std::vector<std::uint64_t> words(detail::words_for(static_cast<int>(mask.size())));
  if (!match.is_over()) Learning::of(match).mark_legal(match, words);
  detail::unpack_actions(words, mask);
  return mask;
}

int action_of(const Match& match, std::string_view move) {
  const int action = Learning::of(match).action_of(match, move);
  if (action == no_action) {
    throw IllegalMove(concat(detail::quote(move), " has no action number: it is never a move in ",
                             detail::rules_line(match)));
  }
  return action;
}

std::string move_of(const Match& match, int action) {
  if (const int actions = shapes(match).actions; action < 0 || action >= actions) {
    throw IllegalMove(
        concat("action ", action, " is out of range: they run from 0 to ", actions - 1));
  }
  return Learning::of(match).move_of(match, action);
}

std::string detail::imagine_position(const Match& match, Player player, std::uint64_t seed) {
  return Learning::of(match).imagine(match.view(player), seed);
}

GuidedSearch::GuidedSearch(Network network, const GuidedSettings& settings)
    : network_(std::move(network)), settings_(settings) {
  detail::check_guided_settings(settings);
}

GuidedSearch GuidedSearch::reseeded(std::uint64_t seed) const {
  GuidedSearch search = *this;
  search.settings_.seed = seed;
  return search;
}

std::string GuidedSearch::choose(const Match& match, const Stop& stop) const {
  return move_of(match, analyze(match, stop).action);
}

GuidedAnalysis GuidedSearch::analyze(const Match& match, const Stop& stop) const {
  detail::check_unfinished(match.is_over());
  detail::check_viewer_is_mover(match.viewer().value_or(match.to_move()), match.to_move());
  GuidedSettings settings = settings_;
  // A batch deals match i from hash_of(seed, i), and both seeds are 0 by default. Hashing in a
  // third value gives the search its own random stream. Otherwise its determinizations could
  // reproduce the true deal.
  constexpr std::uint64_t search_stream = 1;
  settings.seed = hash_of(settings.seed, match.move_count(), search_stream);
  return Learning::of(match).search(match.view(), network_, settings, stop);
}

/// The arguments that are needed to rebuild one of the batch's matches as a `Match`.
struct Batch::Origin {
  std::string name;
  Options options;
  std::optional<std::string> position;
  Registry registry;  ///< It keeps `learning` alive.
  const detail::AnyLearning* learning;
};

Batch::Batch(std::string_view name, const Options& options, const BatchSettings& settings,
             const Setup& setup, const Registry& registry) {
  const Match match(name, options, {setup.position, settings.seed, setup.stop}, registry);
  origin_ = std::make_shared<const Origin>(
      Origin{match.name(), options, setup.position, registry, &Learning::of(match)});
  batch_ = origin_->learning->batch(match, setup, settings);
}

Batch::Batch(std::shared_ptr<const Origin> origin, std::unique_ptr<BatchBase> batch)
    : origin_(std::move(origin)), batch_(std::move(batch)) {}

Batch::Batch(const Batch& other) : origin_(other.origin_) {
  std::vector<std::size_t> all(other.size());
  std::iota(all.begin(), all.end(), 0);
  batch_ = other.batch_->copy_of(all, {});
}

Batch Batch::take(std::span<const std::size_t> indices, const Stop& stop) const {
  return {origin_, batch_->copy_of(indices, stop)};
}

Match Batch::match(std::size_t index) const {
  const Episode& episode = batch_->episode(index);
  Match match(origin_->name, origin_->options, {origin_->position, episode.seed},
              origin_->registry);
  for (const int action : episode.actions) match.play(move_of(match, action));
  return match;
}

Samples self_play(const Batch& batch, const Network& network, const SelfPlaySettings& settings,
                  const Stop& stop) {
  return batch.origin_->learning->self_play(*batch.batch_, network, settings, stop);
}

namespace {

void add_samples(Samples& samples, const Match& match, int index) {
  const Shapes own = shapes(match);
  if (index == 0) samples.shapes = own;
  if (own != samples.shapes) {
    throw InvalidOption(concat("match ", index, " has other shapes than the first"));
  }
  detail::check_sample_count(own, samples.size() + match.move_count());
  Match position = match;
  while (position.move_count() > 0) position.undo();
  for (const std::string& move : match.history()) {
    const auto append = [](auto& rows, const auto& row) {
      rows.insert(rows.end(), row.begin(), row.end());
    };
    append(samples.observations, observation(position));
    append(samples.legal_mask, legal_mask(position));
    const int action = action_of(position, move);
    std::vector<int> visits(own.actions);
    visits[action] = 1;
    append(samples.visits, visits);
    const auto winner = match.winner();
    const float outcome = !winner ? 0.0F : *winner == position.to_move() ? 1.0F : -1.0F;
    samples.values.push_back(outcome);
    samples.outcomes.push_back(outcome);
    samples.actions.push_back(action);
    samples.matches.push_back(index);
    position.play(move);
  }
}

}  // namespace

Samples samples_of(std::span<const Match> matches, const Stop& stop) {
  if (matches.empty()) throw InvalidOption("samples need at least one match");
  Samples rows;
  for (int index = 0; index < std::ssize(matches); ++index) {
    stop.check();
    add_samples(rows, matches[index], index);
  }
  return rows;
}

}  // namespace games
