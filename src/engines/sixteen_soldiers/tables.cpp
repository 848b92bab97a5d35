#include <algorithm>
#include <iterator>
#include <system_error>

#include <games/engines/sixteen_soldiers/tables.hpp>

#include "core/files.hpp"
#include "engines/sixteen_soldiers/table_progress.hpp"
#include "engines/sixteen_soldiers/table_set.hpp"

namespace games::sixteen_soldiers {

namespace {

using namespace detail;
using namespace detail::soldiers;
namespace fs = std::filesystem;

std::vector<Part> checked_parts(int pieces) {
  const std::string range =
      concat("pieces must be from 2 to ", Tables::max_pieces, ", not ", pieces);
  if (pieces < 2) throw InvalidOption(range);
  if (pieces > Tables::max_pieces) throw TooLarge(range);
  return parts_up_to(pieces);
}

std::vector<std::string> names_of(const std::vector<Part>& parts) {
  std::vector<std::string> names(parts.size());
  std::ranges::transform(parts, names.begin(), &Part::name);
  return names;
}

/// The part of that name, after those that it needs.
std::vector<Part> parts_leading_to(const std::string& name) {
  std::vector<Part> parts = parts_up_to(Tables::max_pieces);
  const auto found = std::ranges::find_if(parts, [key = name_key(name)](Part part) {
    return key == part.name() || key == Part{part.smaller, part.larger}.name();
  });
  if (found == parts.end()) {
    throw InvalidOption(
        concat("there is no part ", quote(name), "; the parts are ", join(names_of(parts), ", ")));
  }
  std::erase_if(parts, [last = *found](Part part) { return !last.needs(part); });
  return parts;
}

fs::path absolute_folder(const fs::path& folder) {
  std::error_code error;
  const fs::path whole = fs::absolute(folder.empty() ? "." : folder, error);
  return error ? folder : whole;
}

bool is_present(const fs::path& path) {
  std::error_code ignored;
  return fs::symlink_status(path, ignored).type() != fs::file_type::not_found;
}

bool add_if_valid(TableSet& table_set, Part part, const Stop& stop) {
  if (!is_present(table_set.path_of(part))) return false;
  try {
    table_set.add(part, stop);
    return true;
  } catch (const DamagedTable&) {
    return false;
  }
}

void add_remaining_parts(TableSet& table_set, const Stop& stop) {
  // Look for the largest first. A part's dependencies are written before it, so they are then found
  // even while another process is building.
  std::vector<Part> parts = parts_up_to(Tables::max_pieces);
  std::vector<Part> found;
  std::copy_if(parts.rbegin(), parts.rend(), std::back_inserter(found), [&](Part part) {
    return !table_set.has(part) && is_present(table_set.path_of(part));
  });
  std::for_each(found.rbegin(), found.rend(), [&](Part part) { table_set.add(part, stop); });
}

void build_part(TableSet& table_set, Part part, const GeneratorSettings& settings) {
  table_set.prepare(part, settings.stop);
  const auto tables =
      TablebaseGenerator(table_set.placements(part.larger), table_set.placements(part.smaller),
                         conversion_finder(table_set.game(), std::cref(table_set)))
          .run(settings);
  write_table_file(table_set.path_of(part), part, table_set.capture(), tables, settings.stop);
}

}  // namespace

Tables::Tables(std::unique_ptr<const TableSet> table_set)
    : table_set_(std::move(table_set)), most_pieces_(table_set_->parts().back().pieces()) {}

Tables::~Tables() = default;

std::shared_ptr<const Tables> Tables::build(const fs::path& folder, const BuildSettings& settings) {
  const auto parts =
      settings.part ? parts_leading_to(*settings.part) : checked_parts(settings.pieces);
  const int threads = checked_threads(settings.threads);
  auto table_set = std::make_unique<TableSet>(absolute_folder(folder), settings.capture);
  std::error_code error;
  fs::create_directories(table_set->folder(), error);
  if (error) raise_file_error(concat("cannot make the folder ", folder.string()), error);

  PartProgress progress(parts, settings.on_progress);
  for (const Part part : parts) {
    if (!add_if_valid(*table_set, part, settings.stop)) {
      const auto report = [&](double share) { progress.report(part, share); };
      build_part(*table_set, part, {threads, report, settings.stop});
      table_set->add(part, settings.stop);
    }
    progress.finish(part);
  }
  add_remaining_parts(*table_set, settings.stop);
  return std::shared_ptr<const Tables>(new Tables(std::move(table_set)));
}

std::shared_ptr<const Tables> Tables::open(const fs::path& folder, const Stop& stop) {
  if (std::error_code error; !fs::is_directory(folder, error)) {
    raise_file_error(concat("cannot open the tables in ", folder.string()),
                     error ? error : std::make_error_code(std::errc::not_a_directory));
  }
  auto table_set = std::make_unique<TableSet>(absolute_folder(folder), std::nullopt);
  add_remaining_parts(*table_set, stop);
  if (table_set->parts().empty()) {
    throw FileMissing(concat("there are no tables in ", folder.string(), "; build them first"));
  }
  return std::shared_ptr<const Tables>(new Tables(std::move(table_set)));
}

std::vector<std::string> Tables::parts_for(int pieces) { return names_of(checked_parts(pieces)); }

std::string Tables::folder() const { return table_set_->folder().string(); }

Capture Tables::capture() const { return table_set_->capture(); }

std::vector<std::string> Tables::parts() const { return names_of(table_set_->parts()); }

int Tables::pieces() const {
  for (const Part part : parts_up_to(max_pieces)) {
    if (!table_set_->has(part)) return part.pieces() - 1;
  }
  return max_pieces;
}

std::optional<Exact> Tables::look_up(const SixteenSoldiers& game, const State& state) const {
  if (game.options().capture != table_set_->capture() || !table_set_->covers(state))
    return std::nullopt;
  return (*table_set_)(state).exact();
}

}  // namespace games::sixteen_soldiers
