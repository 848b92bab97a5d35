#include <algorithm>
#include <mutex>

#include <games/runtime/program.hpp>
#include <games/search/scores.hpp>

#include "runtime/ugi_client.hpp"

namespace games {

using detail::concat;
using detail::UgiClient;

/// The processes of one program. Games on several threads take and return them.
class detail::ProgramPool {
 public:
  ProgramPool(std::vector<std::string> program, ProgramSettings chosen)
      : command(std::move(program)), settings(std::move(chosen)) {}
  ProgramPool(const ProgramPool&) = delete;
  ProgramPool& operator=(const ProgramPool&) = delete;
  ~ProgramPool() { close(); }

  std::shared_ptr<UgiClient> start() {
    auto client = std::make_shared<UgiClient>(command, settings);
    const std::scoped_lock lock(mutex_);
    std::erase_if(started_, [](const auto& other) { return other.expired(); });
    started_.push_back(client);
    return client;
  }

  /// Null if none is idle.
  std::shared_ptr<UgiClient> take_idle() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) return nullptr;
    auto client = std::move(idle_.back());
    idle_.pop_back();
    return client;
  }

  void give_back(const std::shared_ptr<UgiClient>& client) {
    // With many players and many threads, more would be thousands of processes.
    constexpr std::size_t max_idle = 2;
    if (!client->is_healthy()) return;
    if (!client->process().is_short_of_descriptors()) {
      const std::scoped_lock lock(mutex_);
      if (idle_.size() < max_idle) return idle_.push_back(client);
    }
    client->quit();
  }

  void close() {
    while (const auto client = take_idle()) client->quit();
    const std::scoped_lock lock(mutex_);
    for (const auto& other : started_) {
      if (const auto client = other.lock()) client->process().kill();
    }
  }

  const std::vector<std::string> command;
  const ProgramSettings settings;

 private:
  std::mutex mutex_;
  std::vector<std::weak_ptr<UgiClient>> started_;
  std::vector<std::shared_ptr<UgiClient>> idle_;
};

namespace {

void check_program(const std::vector<std::string>& command, const ProgramSettings& settings) {
  if (command.empty() || command.front().empty()) {
    throw InvalidOption("a program's command is empty");
  }
  for (const std::string& word : command) {
    if (word.find('\0') != std::string::npos) {
      throw InvalidOption(concat("a command cannot hold a null character: ", detail::quote(word)));
    }
  }
  for (const auto& [name, value] : settings.options) {
    if (name.empty() || (name + value.to_string()).find_first_of("\r\n") != std::string::npos) {
      throw InvalidOption(concat("the option ", detail::quote(name),
                                 " must have a name, and fit on one line with its value"));
    }
  }
  // Another program's search may go deeper than this library's.
  if (settings.depth.value_or(1) < 1) throw InvalidOption("depth must be at least 1");
  detail::check_limits({.nodes = settings.nodes, .seconds = settings.seconds});
  if (!(settings.startup > 0 && settings.timeout > 0)) {
    throw InvalidOption("startup and timeout must be positive numbers of seconds");
  }
}

}  // namespace

Program::Program(std::vector<std::string> command, ProgramSettings settings) {
  check_program(command, settings);
  pool_ = std::make_shared<detail::ProgramPool>(std::move(command), std::move(settings));
}

Program::Program(std::shared_ptr<detail::ProgramPool> pool, std::optional<std::uint64_t> seed)
    : pool_(std::move(pool)), seed_(seed) {}

Program::Program(const Program& other)
    : Program(std::make_shared<detail::ProgramPool>(other.command(), other.settings()),
              other.seed_) {}

Program& Program::operator=(Program&& other) noexcept {
  std::swap(pool_, other.pool_);
  std::swap(seed_, other.seed_);
  std::swap(client_, other.client_);
  return *this;
}

Program::~Program() {
  if (client_) pool_->give_back(client_);
}

const std::vector<std::string>& Program::command() const { return pool_->command; }
const ProgramSettings& Program::settings() const { return pool_->settings; }

Program Program::reseeded(std::uint64_t seed) const { return {pool_, seed}; }

Program Program::for_run(const Match& view, const Stop& stop) const {
  if (view.game().has_secrets) detail::ViewText::format(view);
  Program own = *this;
  const auto client = own.pool_->start();
  if (settings().options.empty()) return own;
  try {
    client->greet(detail::Stopwatch(), stop);
  } catch (const InvalidOption&) {
    throw;
  } catch (const Error&) {
    stop.check();  // Any other failure is the program's own, and costs it its games.
  }
  own.pool_->give_back(client);
  return own;
}

void Program::begin_game(const Match& view, const Stop& stop) {
  if (!client_ || !client_->is_healthy()) client_ = pool_->take_idle();
  if (client_) {
    try {
      return client_->begin_game(view, seed_, stop);
    } catch (const Error&) {
      stop.check();  // It ended or hung after its last game, which must not cost it this one.
    }
  }
  client_.reset();
  client_ = pool_->start();
  client_->begin_game(view, seed_, stop);
}

std::string Program::choose(const Match& match, const Stop& stop) {
  detail::check_unfinished(match.is_over());
  detail::check_viewer_is_mover(match.viewer().value_or(match.to_move()), match.to_move());
  if (match.game().has_secrets && !match.viewer()) return choose(match.view(), stop);
  if (!client_ || !client_->can_go_on_with(match)) begin_game(match, stop);
  return client_->choose(match, stop);
}

void Program::close() {
  if (client_) pool_->give_back(std::exchange(client_, nullptr));
  pool_->close();
}

}  // namespace games
