#include "learning/training/minibatch.hpp"

#include <algorithm>
#include <array>

#include "learning/training/trained_weights.hpp"

namespace games::detail {

Minibatch::Minibatch(const InputSurvey& survey, const InputLayout& layout,
                     std::span<const Examples* const> pool, int size)
    : survey_(survey), layout_(layout), pool_(pool), samples_(size) {
  std::size_t total = 0;
  std::uint16_t most_inputs = 0;
  for (const Examples* examples : pool) {
    ends_.push_back(total += examples->items.size());
    for (const Example& item : examples->items)
      most_inputs = std::max(most_inputs, item.input_count);
  }
  max_rows_ = most_inputs + layout.squares() + 1;
  rows_.resize(size * max_rows_);
}

void Minibatch::draw(int begin, int end, std::uint64_t seed) {
  Random random(seed);
  const auto drawn = std::span(samples_).subspan(begin, end - begin);
  // Nearly every example misses the cache, so all are fetched before any is read.
  for (Sample& sample : drawn) {
    const std::size_t number = random.below(ends_.back());
    const auto member = std::ranges::upper_bound(ends_, number) - ends_.begin();
    sample.source = pool_[member];
    sample.example = &sample.source->items[ends_[member] - 1 - number];
    __builtin_prefetch(sample.example);
  }
  const auto inputs_of = [](const Sample& sample) {
    return std::span(sample.source->inputs)
        .subspan(sample.example->first_input, sample.example->input_count);
  };
  for (const Sample& sample : drawn) {
    __builtin_prefetch(inputs_of(sample).data());
    __builtin_prefetch(inputs_of(sample).data() + inputs_of(sample).size());
  }

  std::uint16_t* first = &rows_[begin * max_rows_];
  for (Sample& sample : drawn) {
    const std::uint16_t* image = random.pick(survey_.symmetries).data();
    std::uint16_t* next = first;
    for (const std::uint16_t input : inputs_of(sample)) *next++ = image[input];
    if (layout_.has_patterns) next = add_patterns({first, next}, next);
    *next++ = static_cast<std::uint16_t>(PartRows(layout_).biases);
    sample.rows = {first, next};
    first += max_rows_;
  }
}

std::uint16_t* Minibatch::add_patterns(std::span<const std::uint16_t> inputs,
                                       std::uint16_t* next) const {
  const int cells = layout_.cells();
  const int columns = layout_.columns;
  // The first two planes, and one place for all the other inputs.
  std::array<std::uint8_t, 2 * InputSurvey::max_pattern_cells + 1> digits{};
  for (const int input : inputs) digits[std::min(input, 2 * cells)] = 1;
  for (int cell = 0; cell < cells; ++cell) {
    digits[cell] += 2 * (digits[cells + cell] & ~digits[cell]);
  }
  int first_pattern = layout_.encoded_inputs();
  for (int row_start = 0; row_start < cells - columns; row_start += columns) {
    for (int cell = row_start; cell < row_start + columns - 1; ++cell) {
      *next++ =
          static_cast<std::uint16_t>(first_pattern + digits[cell] + 3 * digits[cell + 1] +
                                     9 * digits[cell + columns] + 27 * digits[cell + columns + 1]);
      first_pattern += InputLayout::patterns_per_square;
    }
  }
  return next;
}

}  // namespace games::detail
