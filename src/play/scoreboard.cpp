#include <algorithm>
#include <cmath>
#include <mutex>

#include <games/core/threads.hpp>
#include <games/play/scoreboard.hpp>

#include "play/arena_log.hpp"
#include "play/ratings.hpp"

namespace games::detail {

namespace {

void check_sprt(const Sprt& test) {
  if (!std::isfinite(test.elo1 - test.elo0) || test.elo0 >= test.elo1) {
    throw InvalidOption("a sequential test needs two Elo differences, the smaller first");
  }
  if (!(test.error_rate > 0 && test.error_rate < 0.5)) {
    throw InvalidOption("a sequential test's error rate must be between 0 and 0.5");
  }
}

void count_result(Tally& tally, int result) {
  ++(result > 0 ? tally.wins : result < 0 ? tally.losses : tally.draws);
}

}  // namespace

int result_for_first(const TournamentGame& game) {
  if (!game.winner) return 0;
  return *game.winner == game.index % 2 ? 1 : -1;
}

std::string tournament_label(const std::vector<std::string>& names,
                             const TournamentSettings& settings) {
  const std::string format =
      settings.gauntlet ? concat("gauntlet of ", *settings.gauntlet, " among ") : "round robin of ";
  return concat(format, join(names, ", "), settings.label.empty() ? "" : "; ", settings.label);
}

Scoreboard::Scoreboard(Schedule schedule, const TournamentSettings& settings,
                       const std::optional<Sprt>& test, const Keep& keep)
    : schedule_(std::move(schedule)), sprt_(test) {
  if (test) check_sprt(*test);
  if (!settings.log) return;
  if (settings.label.empty()) {
    throw InvalidOption("a log needs a label that names the players, or any pair could resume it");
  }
  const auto resume = [&](TournamentGame game) {
    const auto players = schedule_.players_of(game.index);
    if (game.players != std::array{schedule_.names()[players[0]], schedule_.names()[players[1]]}) {
      throw ParseError(concat("game ", game.index, " should have ", schedule_.names()[players[0]],
                              " in seat 0 and ", schedule_.names()[players[1]], " in seat 1"));
    }
    if (game.index >= schedule_.size() || has(game.index)) return;
    add(game);
    keep(std::move(game));
  };
  log_ = std::make_shared<ArenaLog>(*settings.log, schedule_.describe(settings.label), resume,
                                    settings.stop);
  resumed_ = finished_;
  if (!is_complete()) log_->prepare_to_append(settings.stop);
}

bool Scoreboard::record(const TournamentGame& game) {
  if (has(game.index)) return false;
  if (log_) log_->append(game);
  add(game);
  return true;
}

void Scoreboard::add(const TournamentGame& game) {
  if (game.index >= std::ssize(outcomes_)) outcomes_.resize(game.index + 1);
  outcomes_[game.index] = Outcome{static_cast<std::int8_t>(result_for_first(game)), game.forfeit};
  ++finished_;
  while (!verdict_ && has(counted_) && has(counted_ + 1)) {
    statistics_.add(outcomes_[counted_]->result, outcomes_[counted_ + 1]->result);
    counted_ += 2;
    if (sprt_) verdict_ = statistics_.verdict(*sprt_);
  }
}

ArenaResult Scoreboard::arena_result() const {
  ArenaResult result = statistics_.result();
  result.verdict = verdict_;
  result.resumed = resumed_;
  return result;
}

TournamentResult Scoreboard::tournament_result() const {
  const std::vector<std::string>& names = schedule_.names();
  std::vector<Standing> rows;
  rows.reserve(names.size());
  for (const std::string& name : names) rows.push_back({name});
  std::vector<HeadToHead> pairings;
  for (const auto& [first, second] : schedule_.pairings()) pairings.push_back({first, second});

  for (int pair = 0; pair < std::ssize(outcomes_); pair += 2) {
    Tally sample;
    for (const int index : {pair, pair + 1}) {
      if (!has(index)) continue;
      const Outcome outcome = *outcomes_[index];
      count_result(sample, outcome.result);
      const auto players = schedule_.players_of(index);
      for (const Player seat : {0, 1}) {
        const int result = seat == index % 2 ? outcome.result : -outcome.result;
        Standing& row = rows[players[seat]];
        count_result(row.total, result);
        count_result(row.by_seat[seat], result);
        count_result(row.against[names[players[opponent(seat)]]], result);
        row.forfeits += outcome.forfeit && result < 0;
      }
    }
    if (sample.games() > 0)
      pairings[schedule_.pairing_of(pair)].add(sample.games(), sample.points());
  }

  const std::vector<Rating> ratings = fit_ratings(static_cast<int>(names.size()), pairings);
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i].rating = ratings[i];
  // Rounded, so that equal results keep the players' order whatever the last bits of the fit.
  std::ranges::stable_sort(rows, std::greater(),
                           [](const Standing& row) { return std::round(100 * row.rating.elo); });
  return {.standings = std::move(rows), .planned = schedule_.size(), .resumed = resumed_};
}

void play_schedule(Scoreboard& scoreboard, const TournamentSettings& settings, const PlayGame& play,
                   const Scoreboard::Keep& keep) {
  std::mutex mutex;
  int next = 0;
  run_on_threads(settings.threads.value_or(core_count()), settings.stop,
                 [&](int, const Stop& stop) {
                   std::unique_lock lock(mutex);
                   while (next < scoreboard.schedule().size() && !scoreboard.is_complete()) {
                     const int index = next++;
                     if (scoreboard.has(index)) continue;
                     lock.unlock();
                     TournamentGame game = play(scoreboard.schedule().game(index), stop);
                     lock.lock();
                     scoreboard.record(game);
                     keep(std::move(game));
                     if (settings.on_progress) settings.on_progress(scoreboard.finished());
                   }
                 });
}

}  // namespace games::detail
