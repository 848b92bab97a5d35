#include <algorithm>
#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <functional>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

#include <games/core/threads.hpp>

#include "core/log_file.hpp"
#include "support.hpp"

using namespace games;
using namespace games::detail;
namespace fs = std::filesystem;

namespace {

constexpr uid_t nobody = 65534;

std::string text_of(const fs::path& path) { return read_file(path, 1 << 24); }

long count_files(const fs::path& folder) {
  return std::distance(fs::directory_iterator(folder), {});
}

/// The wait status of a child process that runs `work`: 0 if that returned true.
int status_of_child(const std::function<bool()>& work) {
  std::fflush(stdout);  // Or the child inherits the buffer, which ThreadSanitizer flushes at exit.
  const pid_t child = ::fork();
  if (child == 0) {
    try {
      ::_exit(work() ? 0 : 1);
    } catch (...) {
      ::_exit(2);
    }
  }
  int status = -1;
  ::waitpid(child, &status, 0);
  return status;
}

/// Root may write anything, so permissions are tried as another user.
bool works_as_ordinary_user(const std::function<bool()>& work) {
  return status_of_child([&] { return (::getuid() != 0 || ::setuid(nobody) == 0) && work(); }) == 0;
}

bool is_refused(const fs::path& path, const std::string& bytes, std::errc cause) {
  try {
    write_file_atomically(path, bytes);
  } catch (const FileError& error) {
    return error.code == cause;
  }
  return false;
}

/// Writing past this size then fails, as on a full disk; or kills, unless `SIGXFSZ` is ignored.
void limit_file_size(rlim_t bytes) {
  const rlimit size{bytes, bytes};
  const rlimit no_core{0, 0};
  ::setrlimit(RLIMIT_FSIZE, &size);
  ::setrlimit(RLIMIT_CORE, &no_core);
}

}  // namespace

TEST_CASE("errors name the file and keep the system's reason") {
  const support::ScratchFolder folder;
  write_file_atomically(folder.path / "game.txt", "old");
  CHECK_RAISES(read_file(folder.path / "game.txt", 2), TooLarge, "game.txt");
  CHECK_RAISES(read_file(folder.path / "none", 2), FileMissing, "none");
  CHECK(is_refused(folder.path, "x", std::errc::is_a_directory));
  CHECK(is_refused(folder.path / "none" / "x", "x", std::errc::no_such_file_or_directory));
  fs::create_symlink("loop", folder.path / "loop");
  CHECK(is_refused(folder.path / "loop", "x", std::errc::too_many_symbolic_link_levels));
  CHECK(count_files(folder.path) == 2);
}

TEST_CASE("a save goes through links, even to a file that is not there yet") {
  const support::ScratchFolder folder;
  const auto path = folder.path / "game.txt";
  fs::create_symlink("game.txt", folder.path / "link");
  for (const auto* text : {"first", "second"}) {
    write_file_atomically(folder.path / "link", text);
    CHECK(text_of(path) == text);
    CHECK(fs::is_symlink(folder.path / "link"));
  }
  fs::create_hard_link(path, folder.path / "other name");
  for (const auto* text : {"a longer text", "short"}) {
    write_file_atomically(path, text);
    CHECK(text_of(folder.path / "other name") == text);
  }
}

TEST_CASE("a save respects permissions, and keeps the owner") {
  const support::ScratchFolder folder;
  const auto path = folder.path / "game.txt";
  write_file_atomically(path, "old");
  fs::permissions(folder.path, fs::perms::all);
  fs::permissions(path, fs::perms{0444});
  CHECK(works_as_ordinary_user(
      [&] { return is_refused(path, "new", std::errc::permission_denied); }));
  CHECK(text_of(path) == "old");

  const auto status = [&] {
    struct stat found{};
    ::stat(path.c_str(), &found);
    return std::tuple(found.st_uid, found.st_gid, found.st_mode);
  };
  fs::permissions(path, fs::perms{0666});
  for (const int folder_mode : {0777, 0555}) {
    const auto before = status();
    const std::string text = std::to_string(folder_mode);
    fs::permissions(folder.path, static_cast<fs::perms>(folder_mode));
    CHECK(works_as_ordinary_user([&] { return write_file_atomically(path, text), true; }));
    CHECK(text_of(path) == text);
    CHECK(status() == before);
  }
  fs::permissions(folder.path, fs::perms::owner_all);
  if (::chown(path.c_str(), nobody, nobody) == 0) {
    const auto before = status();
    write_file_atomically(path, "by root");
    CHECK(status() == before);
  }
  CHECK(count_files(folder.path) == 1);
}

TEST_CASE("a save adds to standard output, but replaces what another open file holds") {
  const support::ScratchFolder folder;
  const OpenFile output(folder.path / "out", O_WRONLY | O_CREAT);
  output.write("before ");
  status_of_child([&] {
    ::dup2(output.descriptor().number(), STDOUT_FILENO);
    return write_file_atomically("/dev/stdout", "record"), true;
  });
  output.write(" after");
  CHECK(text_of(folder.path / "out") == "before record after");
  write_file_atomically(concat("/dev/fd/", output.descriptor().number()), "record");
  CHECK(text_of(folder.path / "out") == "record");
  CHECK(output.descriptor().is_at(folder.path / "out"));
}

TEST_CASE("a full disk leaves the old file whole, whether or not it can be replaced") {
  const support::ScratchFolder folder;
  const auto path = folder.path / "game.txt";
  write_file_atomically(path, "old");
  for (const bool is_linked : {false, true}) {
    if (is_linked) fs::create_hard_link(path, folder.path / "other name");
    CHECK(status_of_child([&] {
            std::signal(SIGXFSZ, SIG_IGN);
            limit_file_size(100);
            return is_refused(path, std::string(1000, 'x'), std::errc::file_too_large);
          }) == 0);
    CHECK(text_of(path) == "old");
    CHECK(count_files(folder.path) == 1 + is_linked);
  }
}

TEST_CASE("the next save removes the temporary file of a killed one") {
  const support::ScratchFolder folder;
  const auto path = folder.path / "game.txt";
  write_file_atomically(path, "old");
  for (int kills = 0; kills < 3; ++kills) {
    const int status = status_of_child([&] {
      std::signal(SIGXFSZ, SIG_DFL);
      limit_file_size(100);
      return write_file_atomically(path, std::string(1000, 'x')), true;
    });
    CHECK(WIFSIGNALED(status));
    CHECK(count_files(folder.path) == 2);
  }
  CHECK(text_of(path) == "old");
  write_file_atomically(folder.path / "another.txt", "new");
  CHECK(count_files(folder.path) == 2);
}

TEST_CASE("saves in one folder at the same time each arrive whole") {
  const support::ScratchFolder folder;
  std::vector<int> faults(4);
  run_on_threads(4, Stop(), [&](int thread, const Stop&) {
    for (int round = 0; round < 50; ++round) {
      const std::string text = concat(thread, ' ', round);
      write_file_atomically(folder.path / concat(thread), text);
      faults[thread] += text_of(folder.path / concat(thread)) != text;
    }
  });
  CHECK(faults == std::vector<int>(4));
  CHECK(count_files(folder.path) == 4);
}

TEST_CASE("a pipe is waited for, until a stop") {
  const support::ScratchFolder folder;
  const auto pipe = folder.path / "pipe";
  REQUIRE(::mkfifo(pipe.c_str(), 0600) == 0);
  CHECK_THROWS_AS(read_file(pipe, 10, Stop().after(0)), Stopped);
  CHECK_THROWS_AS(write_file_atomically(pipe, "x", Stop().after(0)), Stopped);
  const std::string text(1 << 20, 'x');
  std::thread writer([&] { write_file_atomically(pipe, text); });
  CHECK(text_of(pipe) == text);
  writer.join();
}

TEST_CASE("a log has one writer, who never reaches another file of its name") {
  const support::ScratchFolder folder;
  const auto path = folder.path / "log";
  {
    LogFile first(path);
    CHECK_RAISES(LogFile(path), FileError, "another run");
    fs::remove(path);
    LogFile second(path);
    first.append("first");
    second.append("second");
  }
  LogFile(path).append(" third");
  CHECK(text_of(path) == "second third");
}
