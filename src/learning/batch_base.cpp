#include <algorithm>
#include <utility>

#include <games/core/text.hpp>
#include <games/core/threads.hpp>
#include <games/learning/batch_base.hpp>

namespace games {

using detail::concat;
using detail::rows_per_stop_check;

namespace {

template <class T>
std::vector<T> rows_of(const std::vector<T>& all, std::size_t width,
                       std::span<const std::size_t> indices, const Stop& stop) {
  std::vector<T> rows;
  rows.reserve(indices.size() * width);
  for (std::size_t i = 0; i < indices.size(); ++i) {
    if (i % rows_per_stop_check == 0) stop.check();
    const auto row = std::span(all).subspan(indices[i] * width, width);
    rows.insert(rows.end(), row.begin(), row.end());
  }
  return rows;
}

void check_length(const char* name, std::size_t length, std::size_t size) {
  if (length != size) {
    throw InvalidOption(
        concat(name, " must have an entry for each of ", size, " matches, but has ", length));
  }
}

void check_buffer_size(std::size_t given, std::size_t needed) {
  if (given != needed)
    throw InvalidOption(concat("the buffer must have ", needed, " entries, not ", given));
}

}  // namespace

BatchBase::BatchBase(const BatchSettings& settings, const Shapes& shapes, std::size_t state_bytes)
    : settings_(settings),
      shapes_(shapes),
      words_(detail::words_for(shapes.actions)),
      state_bytes_(state_bytes) {
  detail::check_thread_count(settings.threads);
  if (settings.size == 0) throw InvalidOption("a batch's size must be at least 1");
  if (settings.max_steps.value_or(1) < 1) {
    throw InvalidOption(concat("max_steps must be at least 1, not ", *settings.max_steps));
  }
  check_size(settings.size);
}

BatchBase::BatchBase(const BatchBase& other, std::span<const std::size_t> indices, const Stop& stop)
    : settings_(other.settings_),
      shapes_(other.shapes_),
      words_(other.words_),
      state_bytes_(other.state_bytes_) {
  check_size(indices.size());
  for (const std::size_t index : indices) other.check_index(index);
  settings_.size = indices.size();
  episodes_ = rows_of(other.episodes_, 1, indices, stop);
  legal_ = rows_of(other.legal_, words_, indices, stop);
  to_move_ = rows_of(other.to_move_, 1, indices, stop);
  results_ = {rows_of(other.results_.rewards, 2, indices, stop),
              rows_of(other.results_.terminated, 1, indices, stop),
              rows_of(other.results_.truncated, 1, indices, stop)};
}

BatchBase::BatchBase(const BatchBase&) = default;
BatchBase::BatchBase(BatchBase&&) noexcept = default;
BatchBase& BatchBase::operator=(const BatchBase&) = default;
BatchBase& BatchBase::operator=(BatchBase&&) noexcept = default;
BatchBase::~BatchBase() = default;

void BatchBase::open(const Stop& stop) {
  // The large arrays grow one match at a time, so that even the largest batch can stop promptly.
  episodes_.reserve(size());
  legal_.reserve(size() * words_);
  to_move_.resize(size());
  results_ = {std::vector<float>(2 * size()), std::vector<std::uint8_t>(size()),
              std::vector<std::uint8_t>(size())};
  for (std::size_t index = 0; index < size(); ++index) {
    stop.check();
    episodes_.push_back({hash_of(settings_.seed, index)});
    legal_.resize(legal_.size() + words_);
    deal(index);
  }
}

void BatchBase::check_size(std::size_t size) const {
  const std::size_t row_bytes = state_bytes_ + shapes_.observation_size() + shapes_.actions +
                                sizeof(Episode) + 3 * sizeof(float);
  if (const std::size_t most = detail::max_array_bytes / row_bytes; size > most) {
    throw TooLarge(concat("a batch of this game holds at most ", most, " matches, not ", size));
  }
}

void BatchBase::check_index(std::size_t index) const {
  if (index >= size()) {
    throw InvalidOption(concat("there is no match ", index, " in a batch of ", size()));
  }
}

bool BatchBase::is_legal(std::size_t index, int action) const {
  return action >= 0 && action < shapes_.actions &&
         (legal_[index * words_ + action / 64] >> action % 64 & 1) != 0;
}

void BatchBase::check_action(std::size_t index, int action) const {
  if (action < 0 || action >= shapes_.actions) {
    throw IllegalMove(concat("actions[", index, "] is out of range: actions run from 0 to ",
                             shapes_.actions - 1));
  }
  if (!is_legal(index, action)) {
    throw IllegalMove(concat("actions[", index, "] is ", action, ", which is not legal there"));
  }
}

void BatchBase::for_each_group(const std::function<void(std::size_t, std::size_t)>& work,
                               const Stop& stop) const {
  const auto run_range = [&](std::size_t first, std::size_t end, const Stop& worker_stop) {
    for (std::size_t at = first; at < end; at += rows_at_a_time) {
      if (at != first && (at - first) % rows_per_stop_check == 0) worker_stop.check();
      work(at, std::min(rows_at_a_time, end - at));
    }
  };
  const std::size_t threads = std::min<std::size_t>(size(), settings_.threads);
  if (threads <= 1) return run_range(0, size(), stop);
  detail::run_on_threads(static_cast<int>(threads), stop, [&](int thread, const Stop& worker_stop) {
    run_range(size() * thread / threads, size() * (thread + 1) / threads, worker_stop);
  });
}

std::vector<std::int8_t> BatchBase::observations() const {
  std::vector<std::int8_t> buffer(size() * shapes_.observation_size());
  observations(buffer);
  return buffer;
}

void BatchBase::observations(std::span<std::int8_t> buffer, const Stop& stop) const {
  const std::size_t width = shapes_.observation_size();
  check_buffer_size(buffer.size(), size() * width);
  for_each_group(
      [&](std::size_t first, std::size_t count) {
        std::fill_n(&buffer[first * width], count * width, std::int8_t{0});
        observe(first, buffer.subspan(first * width, count * width));
      },
      stop);
}

std::vector<std::uint8_t> BatchBase::legal_mask() const {
  std::vector<std::uint8_t> buffer(size() * shapes_.actions);
  legal_mask(buffer);
  return buffer;
}

void BatchBase::legal_mask(std::span<std::uint8_t> buffer, const Stop& stop) const {
  const std::size_t width = shapes_.actions;
  check_buffer_size(buffer.size(), size() * width);
  for_each_group(
      [&](std::size_t first, std::size_t count) {
        for (std::size_t index = first; index < first + count; ++index) {
          detail::unpack_actions({&legal_[index * words_], words_},
                                 buffer.subspan(index * width, width));
        }
      },
      stop);
}

void BatchBase::step(std::span<const int> actions) {
  check_length("actions", actions.size(), size());
  for (std::size_t index = 0; index < size(); ++index) {
    if (!is_legal(index, actions[index]) && !is_finished(index))
      check_action(index, actions[index]);
  }
  for_each_group([&](std::size_t first,
                     std::size_t count) { step_group(first, actions.subspan(first, count)); },
                 {});
}

void BatchBase::step_group(std::size_t first, std::span<const int> actions) {
  std::fill_n(legal_of(first).data(), actions.size() * words_, 0);
  std::fill_n(&results_.rewards[2 * first], 2 * actions.size(), 0);
  if (settings_.auto_reset) {
    std::fill_n(&results_.terminated[first], actions.size(), 0);
    std::fill_n(&results_.truncated[first], actions.size(), 0);
  }
  advance(first, actions);
}

void BatchBase::finish(std::size_t index, bool by_rules, std::optional<Player> winner) {
  (by_rules ? results_.terminated : results_.truncated)[index] = 1;
  if (winner) {
    results_.rewards[2 * index + *winner] = 1;
    results_.rewards[2 * index + opponent(*winner)] = -1;
  }
  if (settings_.auto_reset) {
    restart(index, hash_of(episodes_[index].seed));
  } else {
    std::ranges::fill(legal_of(index), 0);
  }
}

void BatchBase::restart(std::size_t index, std::uint64_t seed) {
  episodes_[index].seed = seed;
  episodes_[index].actions.clear();
  std::ranges::fill(legal_of(index), 0);
  deal(index);
}

void BatchBase::reset() { reset(std::vector<std::uint8_t>(size(), 1)); }

void BatchBase::reset(std::span<const std::uint8_t> mask, const Stop& stop) {
  check_length("mask", mask.size(), size());
  for (std::size_t index = 0; index < size(); ++index) {
    if (index % rows_at_a_time == 0) stop.check();
    if (mask[index] == 0) continue;
    restart(index, hash_of(episodes_[index].seed));
    results_.rewards[2 * index] = results_.rewards[2 * index + 1] = 0;
    results_.terminated[index] = results_.truncated[index] = 0;
  }
}

const Episode& BatchBase::episode(std::size_t index) const {
  check_index(index);
  return episodes_[index];
}

void BatchBase::restore(std::span<const Episode> episodes, StepResults results, const Stop& stop) {
  for (const std::size_t length : {episodes.size(), results.rewards.size() / 2,
                                   results.terminated.size(), results.truncated.size()}) {
    check_length("a saved batch", length, size());
  }
  for (std::size_t index = 0; index < size(); ++index) {
    stop.check();
    restart(index, episodes[index].seed);
    results_.terminated[index] = results_.truncated[index] = 0;
    for (const int& action : episodes[index].actions) {
      check_action(index, action);
      step_group(index, {&action, 1});
    }
  }
  results_ = std::move(results);
}

}  // namespace games
