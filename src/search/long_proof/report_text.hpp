#pragma once

// Reports as text, for the log and for an executor. docs/formats.md gives the fields.

#include <cstdint>
#include <string>
#include <string_view>

#include <games/search/long_proof/job_solver.hpp>

namespace games::detail {

/// One line, without its ending.
std::string format_report(const ClaimReport& report);

/// Raises `ParseError`.
ClaimReport parse_report(std::string_view line);

/// A job is an open report, whose `positions` are its budget, after the fingerprint of its proof.
std::string format_job(std::uint64_t fingerprint, const ClaimReport& job);

/// Raises `InvalidOption` for a job of a proof with another fingerprint.
ClaimReport parse_job(std::uint64_t fingerprint, std::string_view text);

}  // namespace games::detail
