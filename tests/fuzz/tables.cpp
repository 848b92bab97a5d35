// Fuzzes the reader of endgame tables. The first byte says whether the rest is a whole file or
// edits to a valid one, and whether to correct the checksum so that the contents get read.

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <span>
#include <string>

#include <games/engines/sixteen_soldiers/endgames.hpp>

#include "core/files.hpp"
#include "engines/sixteen_soldiers/table_file.hpp"

namespace {

using namespace games;
using sixteen_soldiers::Tables;
namespace fs = std::filesystem;

struct Folder {
  fs::path path = fs::temp_directory_path() / detail::concat("games-fuzz-", detail::fresh_seed());
  fs::path file = path / "1v1.table";
  std::string sound;

  Folder() {
    Tables::build(path, {.pieces = 2, .threads = 1});
    sound = detail::read_file(file, 1 << 20);
  }
  ~Folder() { fs::remove_all(path); }
};

/// Each edit is a two-byte offset and the byte to write there.
std::string changed(std::string bytes, std::span<const std::uint8_t> changes) {
  for (; changes.size() >= 3; changes = changes.subspan(3)) {
    bytes[(changes[0] + 256 * changes[1]) % bytes.size()] = static_cast<char>(changes[2]);
  }
  return bytes;
}

void reseal(std::string& bytes) {
  std::uint32_t sum = 0;
  if (bytes.size() < sizeof sum) return;
  sum =
      detail::soldiers::checksum(std::as_bytes(std::span(bytes).first(bytes.size() - sizeof sum)));
  std::memcpy(&bytes[bytes.size() - sizeof sum], &sum, sizeof sum);
}

/// Whatever the entries say, play from them must end, and be legal.
void use(const std::shared_ptr<const Tables>& tables, Random random) {
  const SixteenSoldiers game({tables->capture()});
  const Bits<1> points{{detail::soldiers::points}};
  const int own = points.nth(static_cast<int>(random.below(points.size())));
  const int enemy =
      (points - Bits<1>::of(own)).nth(static_cast<int>(random.below(points.size() - 1)));
  const SixteenSoldiers::State state{detail::bit(own), detail::bit(enemy)};
  detail::soldiers::Endgames expert;
  expert.use(tables);
  const auto advice = expert.advise(game, {game, state}, {.all_moves = true});
  if (!game.is_legal(state, advice->best_move) || !expert.solve(game, state, {})) std::abort();
  tables->statistics();
  tables->verify({.threads = 1});
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Folder folder;
  if (size == 0) return 0;
  const std::span rest(data + 1, size - 1);
  std::string bytes =
      (data[0] & 1) != 0 ? changed(folder.sound, rest) : std::string(rest.begin(), rest.end());
  if ((data[0] & 2) != 0) reseal(bytes);
  fs::remove(folder.file);
  detail::append_to_file(folder.file, bytes);
  try {
    use(Tables::open(folder.path), Random(hash_of(data[0], size)));
  } catch (const ParseError& error) {
    if (std::strstr(error.what(), "1v1.table") == nullptr) std::abort();
  }
  return 0;
}
