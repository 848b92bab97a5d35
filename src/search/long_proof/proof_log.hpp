#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include <games/search/long_proof/job_solver.hpp>

#include "core/log_file.hpp"

namespace games::detail {

using ReportListener = std::function<void(const ClaimReport&)>;

/// The append-only log of a long proof. docs/formats.md describes it.
class ProofLog {
 public:
  /// Creates the file, or passes its reports to `on_report`. Raises `ParseError` for a damaged log,
  /// `InvalidOption` for one with another `setup`, and `FileError`.
  ProofLog(std::filesystem::path path, const std::string& setup, const ReportListener& on_report,
           const Stop& stop);

  void append(const ClaimReport& report);

 private:
  std::filesystem::path path_;
  std::optional<LogFile> file_;
  /// What must replace the file before a line can follow: it has a torn line, or was converted.
  std::optional<std::string> repaired_;
};

}  // namespace games::detail
