#include "search/long_proof/report_text.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <games/core/error.hpp>
#include <games/core/text.hpp>

namespace games::detail {

namespace {

constexpr std::array<std::string_view, 4> claim_status_names = {"open", "split", "proved",
                                                                "disproved"};
constexpr std::string_view no_horizon_name = "any";

std::int64_t parse_report_number(std::string_view what, std::string_view field, std::int64_t most) {
  const auto number = parse_integer(fold(field));
  if (number && *number >= 0 && *number <= most) return *number;
  throw ParseError(concat(quote(field), " is not ", what));
}

std::string job_prefix(std::uint64_t fingerprint) { return concat("job 1 of ", fingerprint, '\t'); }

}  // namespace

std::uint64_t stable_hash(std::uint64_t hash, const std::string& text) {
  hash ^= 0xCBF2'9CE4'8422'2325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100'0000'01B3;
  return hash;
}

std::string format_report(const ClaimReport& report) {
  const auto& [prover, horizon, position] = report.claim;
  return concat(prover, '\t', horizon ? concat(*horizon) : concat(no_horizon_name), '\t',
                as_field(position), '\t', as_field(report.move), '\t', report.positions, '\t',
                claim_status_names.at(static_cast<std::size_t>(report.status)));
}

ClaimReport parse_report(std::string_view line) {
  std::array<std::string_view, 5> fields;
  std::string_view rest = line;
  for (std::string_view& field : fields) {
    const std::size_t tab = rest.find('\t');
    if (tab == std::string_view::npos) {
      throw ParseError(concat(quote(line), " does not have six fields with tabs between them"));
    }
    field = rest.substr(0, tab);
    rest.remove_prefix(tab + 1);
  }
  const auto& [prover, horizon, position, move, positions] = fields;
  ClaimReport report;
  report.claim.prover = static_cast<Player>(parse_report_number("a player", prover, 1));
  if (fold(horizon) != no_horizon_name) {
    report.claim.horizon = static_cast<int>(parse_report_number("a horizon", horizon, INT16_MAX));
  }
  report.claim.position = from_field(position);
  report.move = from_field(move);
  report.positions = parse_report_number("a count of positions", positions, INT64_MAX);
  const auto status =
      std::ranges::find(claim_status_names, fold(rest)) - claim_status_names.begin();
  if (status == std::ssize(claim_status_names)) {
    throw ParseError(concat(quote(rest), " is none of ", join(claim_status_names, ", ")));
  }
  report.status = static_cast<ClaimStatus>(status);
  return report;
}

std::string format_job(std::uint64_t fingerprint, const ClaimReport& job) {
  return job_prefix(fingerprint) + format_report(job);
}

ClaimReport parse_job(std::uint64_t fingerprint, std::string_view text) {
  const std::string prefix = job_prefix(fingerprint);
  if (!text.starts_with(prefix)) {
    throw InvalidOption(
        concat("this worker is for another game, position or release than the job ", quote(text)));
  }
  return parse_report(text.substr(prefix.size()));
}

}  // namespace games::detail
