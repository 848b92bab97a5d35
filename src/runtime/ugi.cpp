// The server has one thread. During a search it reads its input from the search's `Stop`.

#include <algorithm>
#include <deque>
#include <fcntl.h>

#include <games/runtime/ugi.hpp>

#include "core/line_reader.hpp"
#include "core/open_file.hpp"
#include "core/unicode.hpp"
#include "runtime/ugi_player.hpp"
#include "runtime/ugi_position.hpp"

namespace games::detail {

namespace {

constexpr int milliseconds_between_reads = 20;

std::string_view command_of(std::string_view line) { return take_word(line); }

class UgiServer {
 public:
  UgiServer(std::string_view game, std::unique_ptr<UgiPlayer> player, const UgiSettings& settings,
            const Registry& registry)
      : settings_(settings),
        input_(settings.input),
        output_(FileDescriptor(::fcntl(settings.output, F_DUPFD_CLOEXEC, 3)), "to the host",
                settings.stop),
        position_(game, settings.options, registry, settings.stop),
        player_(std::move(player)),
        seed_(settings.engine.seed ? *settings.engine.seed : fresh_seed()) {
    player_->reset(seed_);
  }

  void run() {
    while (!waiting_.empty() || !input_.at_end()) {
      settings_.stop.check();
      if (waiting_.empty()) {
        read_waiting_lines(milliseconds_between_reads);
        continue;
      }
      const std::string line = std::move(waiting_.front());
      waiting_.pop_front();
      if (command_of(line) == "quit") return;
      obey(line);
    }
  }

 private:
  /// Waits at most this long for the first line. A host that sends lines without end is read only a
  /// little way ahead.
  void read_waiting_lines(int milliseconds) {
    constexpr int max_lines = 1000;
    for (int count = 0; count < max_lines; ++count) {
      auto line = input_.next(count == 0 ? milliseconds : 0);
      if (!line) return;
      waiting_.push_back(*std::move(line));
    }
  }

  /// Tells the host of an error in `action`, and goes on.
  template <class Action>
  void reporting_errors(const Action& action) {
    try {
      action();
    } catch (const std::exception& error) {
      settings_.stop.check();
      output_.write(concat(error_info, on_one_line(error.what()), '\n'));
    }
  }

  void obey(std::string_view arguments) {
    const std::string_view command = take_word(arguments);
    // The host waits for an answer to these three, so they get one after an error too.
    if (command == "isready") return answer_when_ready();
    if (command == "go") return search(arguments);
    if (command == "query") return answer_query(arguments);
    reporting_errors([&] {
      if (command == "ugi") return introduce();
      if (command == "setoption") return set_option(arguments);
      if (command == "position") return position_.set(arguments);
      if (command == "uginewgame") return begin_game();
      if (command != "stop" && !command.empty()) throw Error("unknown command " + quote(command));
    });
  }

  std::vector<UgiPlayer::Declaration> declarations() const {
    auto options = player_->declarations();
    options.emplace_back("Seed", concat("string default ", seed_));
    return options;
  }

  void introduce() const {
    std::string lines = concat("id name ", on_one_line(settings_.name), "\nid author ",
                               on_one_line(settings_.author), '\n', position_.declarations());
    for (const auto& [name, type] : declarations()) {
      if (!position_.has_option(name)) lines += concat("option name ", name, " type ", type, '\n');
    }
    output_.write(lines + "ugiok\n");
  }

  void set_option(std::string_view arguments) {
    if (take_word(arguments) != "name") throw ParseError("write 'setoption name NAME value VALUE'");
    const std::string_view name = take_until(arguments, "value");
    if (position_.has_option(name)) return position_.set_option(name, arguments);
    std::vector<std::string> names;
    std::ranges::transform(declarations(), std::back_inserter(names),
                           &UgiPlayer::Declaration::first);
    const std::string& chosen = names[choose_name("option", name, names)];
    if (chosen != "Seed") return player_->set_option(chosen, arguments);
    seed_ = option_number(chosen, arguments, 0, UINT64_MAX);
    seed_is_used_ = false;
    player_->reset(seed_);
  }

  void begin_game() {
    // Without this, a host that sets no seed would get the same game again and again.
    if (std::exchange(seed_is_used_, false)) seed_ = hash_of(seed_);
    player_->reset(seed_);
    is_new_game_ = true;
    position_.restart();
  }

  void answer_when_ready() {
    reporting_errors([&] {
      const Match& start = position_.start();
      if (std::exchange(is_new_game_, false)) player_->prepare(start, settings_.stop);
    });
    output_.write("readyok\n");
  }

  void answer_query(std::string_view question) {
    // With no valid position, play cannot go on.
    std::string_view answer = question == "gameover" ? "true"
                              : question == "p1turn" ? "false"
                                                     : "none";
    reporting_errors([&] {
      const Match& match = position_.match();
      const auto winner = match.winner();
      const std::string_view result = !winner ? "draw" : *winner == 0 ? "p1win" : "p2win";
      const std::array<std::string_view, 3> answers = {match.is_over() ? "true" : "false",
                                                       match.to_move() == 0 ? "true" : "false",
                                                       match.is_over() ? result : "none"};
      answer = answers[choose_name("query", question, {"gameover", "p1turn", "result"})];
    });
    output_.write(concat("response ", answer, '\n'));
  }

  void search(std::string_view arguments) {
    std::string move(null_move);
    reporting_errors([&] {
      const GoCommand go = GoCommand::parse(arguments);
      seed_is_used_ = true;
      const Stop stop = settings_.stop.polling([&] { return handle_input_during(go, 0); });
      const auto send = [this](std::string_view lines) { output_.write(lines); };
      const std::string chosen = on_one_line(player_->choose(position_.match(), go, stop, send));
      if (chosen.empty()) throw IllegalMove("'' is not a move");
      move = chosen;
      while (go.infinite && !handle_input_during(go, milliseconds_between_reads)) {
        settings_.stop.check();
      }
    });
    output_.write(concat("bestmove ", as_word(move), '\n'));
  }

  /// Reads the commands that came during a search, most of which wait for it to end. Returns
  /// whether it must stop.
  bool handle_input_during(const GoCommand& go, int milliseconds) {
    read_waiting_lines(milliseconds);
    for (auto line = waiting_.begin(); line != waiting_.end();) {
      const std::string_view command = command_of(*line);
      if (command == "stop" || command == "quit") return true;
      // What follows another `go` belongs to that search.
      if (command == "go") return go.infinite;
      if (command == "isready") {
        output_.write("readyok\n");
        line = waiting_.erase(line);
      } else if (command == "query" && line == waiting_.begin()) {
        obey(*line);
        line = waiting_.erase(line);
      } else {
        ++line;
      }
    }
    return go.infinite && input_.at_end();
  }

  const UgiSettings& settings_;
  LineReader input_;
  OpenFile output_;
  UgiPosition position_;
  std::unique_ptr<UgiPlayer> player_;
  std::uint64_t seed_;
  bool seed_is_used_ = false;
  std::deque<std::string> waiting_;
  bool is_new_game_ = false;
};

}  // namespace

void serve_player(std::string_view game, const ServedPlayerMaker& make, const UgiSettings& settings,
                  const Registry& registry) {
  UgiServer(game, served_player(make), settings, registry).run();
}

}  // namespace games::detail

void games::serve_ugi(std::string_view game, const UgiSettings& settings,
                      const Registry& registry) {
  detail::UgiServer(game, detail::served_engine(settings.engine, registry), settings, registry)
      .run();
}
