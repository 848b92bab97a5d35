#include "search/long_proof/proof_log.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include <games/core/text.hpp>

#include "core/files.hpp"
#include "core/unicode.hpp"
#include "search/long_proof/report_text.hpp"

namespace games::detail {

namespace {

constexpr int proof_log_version = 1;
constexpr std::size_t max_proof_log_bytes = std::min<std::uint64_t>(16ULL << 30, PTRDIFF_MAX);

void parse_proof_log(std::string_view bytes,
                     const std::function<void(const std::string&)>& on_setup,
                     const ReportListener& on_report) {
  const std::string text = decode_whole_lines(bytes);
  std::string_view rest = text;
  bool has_heading = false;
  bool has_setup = false;
  for (std::size_t number = 1; !rest.empty(); ++number) {
    const std::string_view line = trim(take_line(rest));
    if (fold(line).empty()) continue;
    if (!std::exchange(has_heading, true)) {
      check_heading(line, number, "proof log", proof_log_version);
    } else if (!std::exchange(has_setup, true)) {
      on_setup(on_one_line(line));
    } else {
      try {
        on_report(parse_report(line));
      } catch (const ParseError& error) {
        throw ParseError(concat("line ", number, ": ", error.what()));
      }
    }
  }
  if (!has_setup) throw ParseError("line 1: this is not a whole sixgames proof log");
}

}  // namespace

ProofLog::ProofLog(std::filesystem::path path, const std::string& setup,
                   const ReportListener& on_report, const Stop& stop)
    : path_(std::move(path)), file_(std::in_place, path_) {
  const std::string expected = on_one_line(setup);
  std::string text = concat("sixgames proof log ", proof_log_version, '\n', expected, '\n');
  if (file_->is_stream()) {
    write_file_atomically(path_, text, stop);
    return;
  }
  const std::string bytes = read_file(path_, max_proof_log_bytes, stop);
  if (text.starts_with(bytes)) {
    // The log is new, or a kill or a full disk cut its heading short.
    file_->append(text.substr(bytes.size()));
    return;
  }
  const bool is_intact = bytes.starts_with(text) && bytes.ends_with('\n');
  const auto check_setup = [&](const std::string& found) {
    if (found == expected) return;
    throw InvalidOption(concat(path_.string(), " is the log of another proof: it has \"", found,
                               "\", and this one is \"", expected, '"'));
  };
  in_file(path_, [&] {
    parse_proof_log(bytes, check_setup, [&](const ClaimReport& report) {
      on_report(report);
      if (!is_intact) text += format_report(report) + '\n';
    });
  });
  if (!is_intact) repaired_ = std::move(text);
}

void ProofLog::append(const ClaimReport& report) {
  if (repaired_) {
    // This replaces the file, so the new one must be locked.
    write_file_atomically(path_, *repaired_);
    repaired_.reset();
    file_.emplace(path_);
  }
  file_->append(format_report(report) + '\n');
}

}  // namespace games::detail
