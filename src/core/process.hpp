#pragma once

// A child process that is spoken to in lines. It uses posix_spawn and not Boost.Process, whose
// version in Boost 1.81 forks, and lets a child that another thread starts inherit the pipes.

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <sys/types.h>
#include <vector>

#include <games/core/stop.hpp>
#include <games/core/stopwatch.hpp>

#include "core/open_file.hpp"

namespace games::detail {

/// The child leads a process group, and the whole group is killed when this object is destroyed. On
/// Linux that also happens if this process is itself killed.
class Process {
 public:
  /// The most that a child may print, on both streams together, between two calls of `request`.
  static constexpr std::size_t max_output_bytes = std::size_t{16} << 20;

  /// Searches the PATH, and uses no shell. Raises `FileError` if the command cannot be run, and
  /// `TooLarge` if the system is out of processes or descriptors. `log` gets all that the child
  /// prints and all requests.
  Process(const std::vector<std::string>& command, const std::optional<std::filesystem::path>& log,
          std::string first_input = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() { kill(); }

  /// Sends the text without waiting: what the pipe cannot take is sent during `read_line`.
  void request(std::string_view text);

  /// The next line of standard output, valid until the next call; or nothing once `seconds` have
  /// passed on the stopwatch. Raises `Error`, with the cause, if the child ends or prints too much.
  std::optional<std::string_view> read_line(const Stopwatch& stopwatch, double seconds,
                                            const Stop& stop);

  /// Sends a last request, and gives the child a moment to exit by itself before it is killed.
  void finish(std::string_view text);

  /// Any thread may call this.
  void kill();

  /// Whether keeping it would take descriptors that other processes may need.
  bool is_short_of_descriptors() const;

 private:
  struct Pipe {
    FileDescriptor read_end;
    FileDescriptor write_end;
  };

  static Pipe make_pipe();
  void kill_group_when_parent_dies();
  void send_pending();
  /// Waits for output or for room in the input pipe. False if there was neither.
  bool exchange(double seconds);
  void receive(FileDescriptor& from, std::string& into);
  /// How the child ended, if it has.
  std::optional<std::string> ending();
  std::optional<std::string> wait_for_ending(double seconds);
  [[noreturn]] void raise_ended();
  void write_log(char mark, std::string_view text) const;

  std::optional<OpenFile> log_;
  /// Both ends are kept, so that writing to a child that has ended raises no SIGPIPE.
  Pipe input_;
  FileDescriptor output_;
  FileDescriptor errors_;
  Pipe parent_alive_;

  std::string pending_;  ///< Input, of which `sent_` bytes have gone.
  std::size_t sent_ = 0;
  std::string received_;  ///< Output, of which `consumed_` bytes were returned as lines.
  std::size_t consumed_ = 0;
  std::string last_errors_;
  std::size_t printed_ = 0;

  pid_t parent_;
  pid_t child_ = 0;
  std::mutex mutex_;  ///< Guards `is_reaped_`. After that, the child's id may be another's.
  bool is_reaped_ = false;
};

}  // namespace games::detail
