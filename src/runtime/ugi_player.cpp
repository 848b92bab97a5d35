#include "runtime/ugi_player.hpp"

#include <charconv>
#include <cmath>

#include <games/play/time_management.hpp>
#include <games/search/scores.hpp>

namespace games::detail {

namespace {

std::string score_in_ugi(double score) {
  const long distance = std::lround(win_score - std::abs(score));
  const int sign = score < 0 ? -1 : 1;
  if (distance < unknown_distance) return concat("mate ", sign * ((distance + 1) / 2));
  constexpr double most_pieces = 300;  // Also for a proved result of unknown length.
  return concat("cp ", std::lround(100 * std::clamp(score, -most_pieces, most_pieces)));
}

std::string info_line(const Analysis& found, double seconds) {
  std::string line = concat("info depth ", found.depth, " score ", score_in_ugi(found.score),
                            " nodes ", found.nodes, " time ", std::lround(1000 * seconds), " pv");
  for (const std::string& move : found.line) line += concat(' ', as_word(move));
  return line + '\n';
}

std::optional<TimeLeft> time_left_of(const GoCommand& go, Player mover) {
  if (go.move_time) return TimeLeft{*go.move_time, 0, *go.move_time, true};
  if (!go.time[mover]) return std::nullopt;
  return TimeLeft{*go.time[mover], go.increment[mover], go.time[opponent(mover)].value_or(0)};
}

std::uint64_t option_number(std::string_view name, std::string_view text, std::uint64_t least,
                            std::uint64_t most) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || number < least || number > most) {
    throw InvalidOption(
        concat(name, " must be a whole number from ", least, " to ", most, ", not ", quote(text)));
  }
  return number;
}

constexpr int max_hash_mebibytes = 1 << 20;

}  // namespace

UgiPlayer::UgiPlayer(ChooserMaker make, const EngineSettings& settings, Registry registry)
    : make_(std::move(make)), settings_(checked(settings)), registry_(std::move(registry)) {}

std::vector<std::pair<std::string, std::string>> UgiPlayer::declarations() const {
  const std::pair<std::string, std::string> seed("Seed",
                                                 concat("string default ", *settings_.seed));
  if (make_) return {seed};
  const std::size_t memory = settings_.memory.value_or(AlphaBetaSettings{}.memory);
  return {
      {"Level", concat("spin default ", settings_.level, " min 1 max ", max_level)},
      {"Threads", concat("spin default ", settings_.threads, " min 1 max ", max_threads)},
      {"Hash", concat("spin default ", std::max<std::size_t>(memory >> 20, 1), " min 1 max ",
                      max_hash_mebibytes)},
      {"Algorithm", concat("combo default ", algorithm_name(settings_), " var ",
                           join(registry_.algorithms(), " var "))},
      seed,
  };
}

void UgiPlayer::set_option(std::string_view name, std::string_view value) {
  std::vector<std::string> names;
  for (const auto& declared : declarations()) names.push_back(declared.first);
  const std::string& option = names[choose_name("option", name, names)];
  const auto number = [&](int most) {
    return static_cast<int>(option_number(option, value, 1, most));
  };
  if (option == "Seed") settings_.seed = option_number(option, value, 0, UINT64_MAX);
  if (option == "Level") settings_.level = number(max_level);
  if (option == "Threads") settings_.threads = number(max_threads);
  if (option == "Hash")
    settings_.memory = static_cast<std::size_t>(number(max_hash_mebibytes)) << 20;
  if (option == "Algorithm") settings_ = registry_.with_algorithm(value, settings_);
  reset();
}

void UgiPlayer::reset() {
  chooser_ = nullptr;
  engine_.reset();
}

void UgiPlayer::prepare(Match match, const Stop& stop) {
  if (make_) {
    if (!chooser_) chooser_ = make_(*settings_.seed);
  } else if (!engine_ && !match.is_over()) {
    match.set_time_left(TimeLeft{});  // An engine prepares only for a game on the clock.
    engine_for({}).begin_game(match.view(), stop);
  }
}

Engine& UgiPlayer::engine_for(const GoCommand& go) {
  EngineSettings wanted = settings_;
  if (go.nodes) wanted.nodes = go.nodes;
  if (go.depth) wanted.depth = std::min(*go.depth, max_search_depth);
  if (go.infinite) wanted.seconds = 1e9;
  const auto limits = [](const EngineSettings& s) { return std::tie(s.nodes, s.depth, s.seconds); };
  if (!engine_ || limits(engine_->settings()) != limits(wanted)) engine_.emplace(wanted);
  return *engine_;
}

std::string UgiPlayer::choose(Match match, const GoCommand& go, const Stop& stop,
                              const Send& send) {
  const Stopwatch stopwatch;
  check_unfinished(match.is_over());
  std::optional<TimeLeft> time = time_left_of(go, match.to_move());
  if (make_) {
    if (!chooser_) chooser_ = make_(*settings_.seed);
    match.set_time_left(time);
    return chooser_(match.view(), stop);
  }
  // Hosts expect an engine to spend its `movetime`, so it keeps only a small margin of its own.
  if (go.move_time) time->seconds = per_move_for(0.9 * *go.move_time);
  match.set_time_left(time);
  Engine& engine = engine_for(go);
  if (!go.infinite && match.legal_move_count() == 1) return engine.choose(match, stop);
  const auto report = [&](const Analysis& found) { send(info_line(found, stopwatch.seconds())); };
  return engine.analyze(match, {.on_progress = report}, stop).best_move;
}

}  // namespace games::detail
