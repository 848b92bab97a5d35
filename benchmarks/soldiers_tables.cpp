// Builds the Sixteen Soldiers tables, and the same values by repeated plain sweeps, one thread
// each.

#include <ctime>
#include <filesystem>
#include <iostream>

#include <boost/program_options.hpp>

#include <games/core/text.hpp>
#include <games/engines/sixteen_soldiers/tables.hpp>

#include "../tests/engines/plain_sweeps.hpp"

using namespace games;
using namespace games::sixteen_soldiers;

namespace {

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace

int main(int argc, char** argv) try {
  namespace options = boost::program_options;
  int pieces = 0;
  bool compulsory = false;
  options::options_description known("Options");
  known.add_options()("help", "show this");
  known.add_options()("pieces", options::value(&pieces)->default_value(5), "soldiers in all");
  known.add_options()("compulsory", options::bool_switch(&compulsory), "compulsory captures");
  options::variables_map given;
  options::store(options::parse_command_line(argc, argv, known), given);
  options::notify(given);
  if (given.contains("help")) return std::cout << known, 0;

  const SixteenSoldiers game({compulsory ? Capture::compulsory : Capture::optional});
  const auto folder =
      std::filesystem::temp_directory_path() / detail::concat("soldiers-tables-", fresh_seed());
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
  return differences == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
