#include <algorithm>
#include <cmath>

#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/core/threads.hpp>
#include <games/play/arena_log.hpp>

#include "core/files.hpp"
#include "core/log_file.hpp"
#include "core/unicode.hpp"

namespace games::detail {

namespace {

constexpr int log_version = 1;
constexpr int max_games = 10'000'000;
constexpr int max_opening_moves = 1000;
constexpr std::size_t max_log_bytes = std::size_t{1} << 30;

void check_arena_settings(const ArenaSettings& settings) {
  if (settings.games < 2 || settings.games > max_games || settings.games % 2 != 0) {
    throw InvalidOption(concat("games are played in pairs: give an even number from 2 to ",
                               max_games, ", not ", settings.games));
  }
  if (const int moves = settings.opening_moves.value_or(0);
      moves < 0 || moves > max_opening_moves) {
    throw InvalidOption(
        concat("opening_moves must be from 0 to ", max_opening_moves, ", not ", moves));
  }
  check_thread_count(settings.threads.value_or(1));
  if (settings.log && settings.label.empty()) {
    throw InvalidOption("a log needs a label that names the players, or any pair could resume it");
  }
  if (const auto& test = settings.test) {
    if (!std::isfinite(test->elo1 - test->elo0) || test->elo0 >= test->elo1) {
      throw InvalidOption("a sequential test needs two Elo differences, the smaller first");
    }
    if (!(test->error_rate > 0 && test->error_rate < 0.5)) {
      throw InvalidOption("a sequential test's error rate must be between 0 and 0.5");
    }
  }
}

/// The text as valid UTF-8 on one line, with single spaces.
std::string on_one_line(std::string_view text) {
  using namespace std::string_view_literals;
  std::u32string points = to_code_points(text);
  std::ranges::replace_if(
      points,
      [](char32_t point) {
        return (point < U' ' || point > U'~') &&
               U"\0\t\r\n\x85\u00A0\u2028\u2029"sv.find(point) != std::u32string_view::npos;
      },
      U' ');
  return join(split(to_utf8(points), " "), " ");
}

std::string log_line(const ArenaGame& game) {
  constexpr std::string_view results[] = {"loss", "draw", "win"};
  return concat(game.index, ' ', results[game.result + 1], ' ', game.moves, ' ',
                game.forfeit ? "forfeit " : "played ", on_one_line(game.reason), '\n');
}

std::optional<ArenaGame> parse_log_line(std::string_view line) {
  const std::string plain = on_one_line(line);
  const auto words = split(plain, " ");
  if (words.size() < 4) return std::nullopt;
  const auto index = parse_integer(words[0]).value_or(-1);
  const auto moves = parse_integer(words[2]).value_or(-1);
  const std::string result = fold(words[1]);
  const std::string ending = fold(words[3]);
  if (index < 0 || index >= max_games || moves < 0 || moves > INT32_MAX ||
      (result != "win" && result != "draw" && result != "loss") ||
      (ending != "played" && ending != "forfeit")) {
    return std::nullopt;
  }
  return ArenaGame{static_cast<int>(index), (result == "win") - (result == "loss"),
                   static_cast<int>(moves), ending == "forfeit",
                   join(std::span(words).subspan(4), " ")};
}

}  // namespace

std::pair<std::string, std::vector<ArenaGame>> parse_arena_log(std::string_view bytes,
                                                               const Stop& stop) {
  // A kill may have truncated a multi-byte character. The last partial line is dropped before
  // decoding, so that the rest is still recognised as UTF-8.
  const bool is_wide = bytes.find('\0') != std::string_view::npos;
  const std::string text =
      decode_text(is_wide ? bytes : bytes.substr(0, bytes.find_last_of("\r\n") + 1));
  auto rest = std::string_view(text).substr(0, text.find_last_of("\r\n") + 1);
  std::optional<std::string> setup;
  std::vector<ArenaGame> games;
  bool has_heading = false;
  for (std::size_t number = 1; !rest.empty(); ++number) {
    stop.check();
    const std::string_view line = trim(take_line(rest));
    if (fold(line).empty()) continue;
    if (!has_heading) {
      check_heading(line, number, "arena log", log_version);
      has_heading = true;
    } else if (!setup) {
      setup = on_one_line(line);
    } else if (auto game = parse_log_line(line)) {
      games.push_back(*std::move(game));
    } else {
      throw ParseError(
          concat("line ", number, ": ", quote(line), " is not a game of an arena log"));
    }
  }
  if (!setup) throw ParseError("line 1: this is not a whole sixgames arena log");
  return {*setup, std::move(games)};
}

ArenaLog::ArenaLog(const ArenaSettings& settings, const std::string& game)
    : total_(settings.games), sprt_(settings.test) {
  check_arena_settings(settings);
  if (!settings.log) return;
  resume(*settings.log,
         on_one_line(concat(game, "; seed ", settings.seed, "; opening moves ",
                            settings.opening_moves.value_or(0), "; ", settings.label)),
         settings.stop);
}

void ArenaLog::resume(const std::filesystem::path& path, const std::string& setup,
                      const Stop& stop) {
  log_ = std::make_shared<LogFile>(path);
  std::string text = concat("sixgames arena log ", log_version, '\n', setup, '\n');
  if (log_->is_stream()) return write_file_atomically(path, text, stop);
  const std::string old = read_file(path, max_log_bytes, stop);
  if (old.size() < text.size() && text.starts_with(old)) {
    // The log is new, or a kill or a full disk cut its heading short.
    return log_->append(std::string_view(text).substr(old.size()));
  }
  const auto [old_setup, games] = in_file(path, [&] { return parse_arena_log(old, stop); });
  if (old_setup != setup) {
    throw InvalidOption(concat(path.string(), " is the log of another arena: it has \"", old_setup,
                               "\", and this one is \"", setup, '"'));
  }
  for (const ArenaGame& game : games) {
    stop.check();
    add_to_result(game);
    text += log_line(game);
  }
  resumed_ = finished();
  if (text == old) return;
  // Rewritten, so that the next game is not appended to a truncated line. That replaces the file,
  // so the new one must be locked.
  write_file_atomically(path, text, stop);
  close();
  log_ = std::make_shared<LogFile>(path);
}

void ArenaLog::record(const ArenaGame& game) {
  if (log_ && !has(game.index)) log_->append(log_line(game));
  add_to_result(game);
}

void ArenaLog::add_to_result(ArenaGame game) {
  if (game.index >= total_) return;
  game.reason = on_one_line(game.reason);
  games_.emplace(game.index, game);
  while (!verdict_ && games_.contains(counted_) && games_.contains(counted_ + 1)) {
    statistics_.add(games_[counted_], games_[counted_ + 1]);
    counted_ += 2;
    if (sprt_) verdict_ = statistics_.verdict(*sprt_);
  }
}

ArenaResult ArenaLog::result() const {
  ArenaResult result = statistics_.result();
  result.verdict = verdict_;
  result.resumed = resumed_;
  for (int index = 0; index < counted_; ++index) result.games.push_back(games_.at(index));
  return result;
}

}  // namespace games::detail
