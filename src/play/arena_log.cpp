#include "play/arena_log.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "core/files.hpp"
#include "core/unicode.hpp"

namespace games::detail {

namespace {

constexpr int log_version = 2;
constexpr int max_logged_index = 10'000'000;
constexpr std::size_t max_log_bytes = std::min<std::uint64_t>(16ULL << 30, PTRDIFF_MAX);

std::string log_line(const TournamentGame& game) {
  constexpr std::array<std::string_view, 2> winners = {"first", "second"};
  return concat(game.index, '\t', game.players[0], '\t', game.players[1], '\t',
                game.winner ? winners.at(*game.winner) : "draw", '\t', game.moves, '\t',
                game.forfeit ? "forfeit" : "played", '\t', game.reason, '\t',
                game.transcript ? game.transcript->text() : "unknown", '\n');
}

/// The fields that both versions have.
std::optional<TournamentGame> parse_common_fields(std::string_view index_text,
                                                  std::string_view moves_text,
                                                  std::string_view ending_text) {
  const auto index = parse_integer(fold(index_text)).value_or(-1);
  const auto moves = parse_integer(fold(moves_text)).value_or(-1);
  const std::string ending = fold(ending_text);
  if (index < 0 || index >= max_logged_index || moves < 0 || moves > INT32_MAX ||
      (ending != "played" && ending != "forfeit")) {
    return std::nullopt;
  }
  return TournamentGame{.index = static_cast<int>(index),
                        .moves = static_cast<int>(moves),
                        .forfeit = ending == "forfeit"};
}

std::optional<TournamentGame> parse_version_1_line(std::string_view line) {
  const std::string plain = on_one_line(line);
  const auto words = split(plain, " ");
  auto game = words.size() < 4 ? std::nullopt : parse_common_fields(words[0], words[2], words[3]);
  if (!game) return std::nullopt;
  const std::string result = fold(words[1]);
  if (result != "win" && result != "draw" && result != "loss") return std::nullopt;
  const Player seat_of_a = game->index % 2;
  game->players[seat_of_a] = "a";
  game->players[opponent(seat_of_a)] = "b";
  if (result != "draw") game->winner = result == "win" ? seat_of_a : opponent(seat_of_a);
  game->reason = join(std::span(words).subspan(4), " ");
  return game;
}

std::optional<TournamentGame> parse_version_2_line(std::string_view line) {
  std::array<std::string_view, 7> fields;
  for (std::string_view& field : fields) {
    const std::size_t tab = line.find('\t');
    if (tab == std::string_view::npos) return std::nullopt;
    field = line.substr(0, tab);
    line.remove_prefix(tab + 1);
  }
  const auto& [index, first, second, winner, moves, ending, reason] = fields;
  auto game = parse_common_fields(index, moves, ending);
  const std::string result = fold(winner);
  if (!game || (result != "first" && result != "second" && result != "draw")) return std::nullopt;
  game->players = {on_one_line(first), on_one_line(second)};
  if (result != "draw") game->winner = result == "first" ? 0 : 1;
  game->reason = on_one_line(reason);
  if (line != "unknown") game->transcript = Transcript::from_text(line);
  return game;
}

}  // namespace

void parse_arena_log(std::string_view bytes,
                     const std::function<void(const std::string& setup)>& on_setup,
                     const GameListener& on_game, const Stop& stop) {
  const std::string text = decode_whole_lines(bytes);
  std::string_view rest = text;
  int version = 0;
  bool has_setup = false;
  for (std::size_t number = 1; !rest.empty(); ++number) {
    stop.check();
    const std::string_view line = trim(take_line(rest));
    if (fold(line).empty()) continue;
    if (version == 0) {
      version = check_heading(line, number, "arena log", log_version);
    } else if (!std::exchange(has_setup, true)) {
      on_setup(on_one_line(line));
    } else {
      try {
        auto game = version == 1 ? parse_version_1_line(line) : parse_version_2_line(line);
        if (!game) throw ParseError(concat(quote(line), " is not a game of an arena log"));
        on_game(*std::move(game));
      } catch (const ParseError& error) {
        throw ParseError(concat("line ", number, ": ", error.what()));
      }
    }
  }
  if (!has_setup) throw ParseError("line 1: this is not a whole sixgames arena log");
}

ArenaLog::ArenaLog(std::filesystem::path path, std::string setup, const GameListener& on_game,
                   const Stop& stop)
    : path_(std::move(path)), setup_(std::move(setup)), file_(std::in_place, path_) {
  if (file_->is_stream()) {
    write_file_atomically(path_, heading(), stop);
    return;
  }
  const std::string bytes = read_file(path_, max_log_bytes, stop);
  if (heading().starts_with(bytes)) {
    // The log is new, or a kill or a full disk cut its heading short.
    file_->append(heading().substr(bytes.size()));
    return;
  }
  const auto check_setup = [&](const std::string& found) {
    if (found == setup_) return;
    throw InvalidOption(concat(path_.string(),
                               " is the log of another arena or tournament: it has \"", found,
                               "\", and this one is \"", setup_, '"'));
  };
  in_file(path_, [&] { parse_arena_log(bytes, check_setup, on_game, stop); });
  needs_rewriting_ = !bytes.starts_with(heading()) || !bytes.ends_with('\n');
}

std::string ArenaLog::heading() const {
  return concat("sixgames arena log ", log_version, '\n', setup_, '\n');
}

void ArenaLog::prepare_to_append(const Stop& stop) {
  if (!std::exchange(needs_rewriting_, false)) return;
  std::string text = heading();
  parse_arena_log(
      read_file(path_, max_log_bytes, stop), [](const std::string&) {},
      [&](const TournamentGame& game) { text += log_line(game); }, stop);
  // This replaces the file, so the new one must be locked.
  write_file_atomically(path_, text, stop);
  file_.emplace(path_);
}

void ArenaLog::append(const TournamentGame& game) { file_->append(log_line(game)); }

}  // namespace games::detail
