#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "json.hpp"
#include "link.hpp"

namespace games::web {

/// The game on the page: a sitting, its link, and the search that it is waiting for.
class PageGame {
 public:
  /// The `number` tells its jobs from those of earlier games.
  PageGame(LinkedGame game, int number);

  /// Takes what the person did, or a job's result. An error becomes the screen's message.
  void obey(const std::string& kind, const json::value& value);

  json::object screen() const;

 private:
  void act(const std::string& kind, const json::value& value);
  void take_result(const json::value& result);
  void take_analysis(std::uint64_t position, const json::value& result);

  /// The job for `Searches`; null if none is wanted.
  json::value job() const;
  json::object move_job(const MoveRequest& request) const;
  json::object review_job(std::uint64_t number) const;
  json::value analysis_job() const;
  /// How many of an analysis's ever longer searches have been made of this position.
  std::size_t analysis_stage(std::uint64_t position) const;
  Link link() const;

  Sitting sitting_;
  int number_;
  std::optional<std::uint64_t> given_seed_;
  std::uint64_t engine_seed_;
  Link start_;
  std::string message_;
  bool was_over_ = false;
  bool is_analysing_ = false;
  std::optional<std::uint64_t> analysed_position_;
  std::size_t analysis_stage_ = 0;
};

}  // namespace games::web
