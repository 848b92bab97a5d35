// Builds the Sixteen Soldiers tables, and the same values by repeated plain sweeps, one thread
// each.

#include <ctime>
#include <filesystem>
#include <iostream>

#include <games/core/text.hpp>
#include <games/engines/sixteen_soldiers/tables.hpp>

#include "../tests/engines/plain_sweeps.hpp"
#include "command_line.hpp"

using namespace games;
using namespace games::sixteen_soldiers;

namespace {

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

bool compare(int pieces, bool compulsory) {
  const SixteenSoldiers game({compulsory ? Capture::compulsory : Capture::optional});
  const auto folder = std::filesystem::temp_directory_path() /
                      detail::concat("soldiers-tables-", detail::fresh_seed());
  double start = cpu_seconds();
  const auto tables =
      Tables::build(folder, {.pieces = pieces, .capture = game.options().capture, .threads = 1});
  const double ranked = cpu_seconds() - start;
  std::filesystem::remove_all(folder);  // The mappings outlive the files.

  start = cpu_seconds();
  const support::PlainSweeps sweeps(game, pieces);
  const double plain = cpu_seconds() - start;

  std::uint64_t positions = 0;
  std::uint64_t differences = 0;
  sweeps.for_each([&](const SixteenSoldiers::State& state, int value) {
    ++positions;
    differences += tables->probe(game, state)->value != value;
  });
  std::cout << positions << " positions, " << differences << " differences\n"
            << "tables, with distances and files: " << ranked << " s of CPU\n"
            << "plain sweeps, values alone:       " << plain << " s of CPU\n"
            << "ratio: " << plain / ranked << '\n';
  return differences == 0;
}

}  // namespace

int main(int argc, char** argv) {
  int pieces = 5;
  bool compulsory = false;
  command_line::options_description described("The soldiers' tables beside plain sweeps");
  auto add = described.add_options();
  add("pieces", command_line::into(pieces), "soldiers in all");
  add("compulsory", command_line::turning_on(compulsory), "compulsory captures");
  return command_line::parse_and_run(argc, argv, described,
                                     [&] { return compare(pieces, compulsory); });
}
