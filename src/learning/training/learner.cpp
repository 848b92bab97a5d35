// The build gives this file -O3, which vectorises its plain loops.

#include "learning/training/learner.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/phases.hpp"
#include "learning/training/minibatch.hpp"

namespace games::detail {

namespace {

/// An array of floats that starts on a cache line, so that threads can share it out by lines.
class AlignedFloats {
 public:
  explicit AlignedFloats(std::size_t size) : lines_(size / CacheLine<float>::size) {}

  float* data() { return numbers_in(lines_); }

 private:
  std::vector<CacheLine<float>> lines_;
};

/// Each step has three phases, whose tasks write to different memory. The forward pass is shared
/// out by samples, the backward pass by mover and hidden units, and the update by rows.
class GradientDescent {
 public:
  GradientDescent(TrainedWeights& weights, const InputSurvey& survey, const LearningPlan& plan)
      : survey_(survey),
        plan_(plan),
        scale_(survey.layout),
        rows_(weights.layout),
        width_(weights.width),
        part_size_(static_cast<std::size_t>(rows_.count) * width_),
        steps_(std::max<std::uint64_t>(plan.samples / batch_size, min_steps)),
        parts_(weights.parts),
        means_(parts_.size()),
        variances_(parts_.size()),
        summed_(2 * part_size_),
        gradients_(2 * part_size_),
        batch_(survey, weights.layout, plan.pool, batch_size),
        hidden_(static_cast<std::size_t>(batch_size) * width_) {
    for (int row = 0; row < rows_.count; ++row) sum_parts(row);
  }

  double run(int threads, const Stop& stop, [[maybe_unused]] Instructions instructions) {
    auto task = &GradientDescent::run_task_baseline;
#ifdef __x86_64__
    if (instructions == Instructions::avx2) task = &GradientDescent::run_task_avx2;
#endif
    run_in_phases(steps_, std::array{shares, 2 * width_ / slice, shares}, std::min(threads, shares),
                  stop, [&](auto... place) { (this->*task)(place...); });
    return std::accumulate(losses_.begin(), losses_.end(), 0.0) /
           static_cast<double>(measured_steps() * batch_size);
  }

 private:
  static constexpr int batch_size = 1024;
  static constexpr int min_steps = 8;
  static constexpr int shares = 8;  ///< Of the samples, and of the rows.
  /// The hidden units of one task of the backward pass.
  static constexpr int slice = hidden_units_multiple;

  std::uint64_t measured_steps() const { return steps_ / 4; }

  [[gnu::flatten]] void run_task_baseline(std::uint64_t step, std::size_t phase, int task) {
    run_task<16>(step, phase, task);
  }

#ifdef __x86_64__
  [[gnu::flatten, gnu::target("avx2")]] void run_task_avx2(std::uint64_t step, std::size_t phase,
                                                           int task) {
    run_task<32>(step, phase, task);
  }
#endif

  /// `Bytes` is the width of the processor's vectors.
  template <int Bytes>
  [[gnu::always_inline]] void run_task(std::uint64_t step, std::size_t phase, int task) {
    if (phase == 0) {
      const int begin = batch_size * task / shares;
      const int end = batch_size * (task + 1) / shares;
      batch_.draw(begin, end, hash_of(plan_.seed, step, task));
      double loss = 0;
      for (int sample = begin; sample < end; ++sample) loss += forward<Bytes>(sample);
      if (step + measured_steps() >= steps_) losses_[task] += loss;
    } else if (phase == 1) {
      for (int sample = 0; sample < batch_size; ++sample) {
        if (batch_[sample].example->mover == task % 2) backward<Bytes>(sample, task / 2 * slice);
      }
    } else {
      for (int row = rows_.count * task / shares; row < rows_.count * (task + 1) / shares; ++row) {
        update(row, step);
      }
    }
  }

  std::size_t offset(int part, int row) const {
    return part * part_size_ + static_cast<std::size_t>(row) * width_;
  }

  float* hidden_of(int sample) {
    return hidden_.data() + static_cast<std::size_t>(sample) * width_;
  }

  /// Sums and clips the sample's hidden units. Each pass keeps up to eight vectors in registers.
  template <int Bytes, int Units = 2 * Bytes>
  [[gnu::always_inline]] void activate(int sample, const float* weights, int unit = 0) {
    using Lanes [[gnu::vector_size(Bytes), gnu::may_alias]] = float;
    constexpr int vectors = 4 * Units / Bytes;
    for (; unit + Units <= width_; unit += Units) {
      Lanes sums[vectors]{};
      for (const int row : batch_[sample].rows) {
        const Lanes* added = reinterpret_cast<const Lanes*>(weights + offset(0, row) + unit);
        for (int i = 0; i < vectors; ++i) sums[i] += added[i];
      }
      for (int i = 0; i < vectors; ++i) {
        const Lanes rectified = sums[i] > 0 ? sums[i] : 0;
        reinterpret_cast<Lanes*>(hidden_of(sample) + unit)[i] = rectified < 1 ? rectified : 1;
      }
    }
    if constexpr (Units > hidden_units_multiple) activate<Bytes, Units / 2>(sample, weights, unit);
  }

  /// Keeps the sample's clipped units and the gradient of its output, and returns its loss.
  template <int Bytes>
  [[gnu::always_inline]] float forward(int sample) {
    const Example& example = *batch_[sample].example;
    const float* weights = summed_.data() + offset(example.mover, 0);
    activate<Bytes>(sample, weights);

    // Eight partial sums, whatever the vectors' width, so that every processor rounds alike.
    using EightLanes [[gnu::vector_size(32), gnu::may_alias]] = float;
    const EightLanes* units = reinterpret_cast<const EightLanes*>(hidden_of(sample));
    const EightLanes* outputs =
        reinterpret_cast<const EightLanes*>(weights + offset(0, rows_.outputs));
    EightLanes totals{};
    for (int i = 0; i < width_ / 8; ++i) totals += units[i] * units[i] * outputs[i];
    float output = example.material + weights[offset(0, rows_.output_bias)];
    for (int i = 0; i < 8; ++i) output += scale_.output_unit() * totals[i];

    const float error = scale_.value(output) - example.target;
    // The squared error's own gradient would vanish where the network is both sure and wrong. This
    // is halfway to that of the cross-entropy, which has no such slope.
    output_gradients_[sample] = error * (1 + scale_.slope(output)) / 2;
    return error * error;
  }

  /// Adds the sample's gradients for one slice of the hidden units.
  template <int Bytes>
  [[gnu::always_inline]] void backward(int sample, int first_unit) {
    using Lanes [[gnu::vector_size(Bytes), gnu::may_alias]] = float;
    constexpr int vectors = 4 * slice / Bytes;
    const std::size_t start = offset(batch_[sample].example->mover, 0) + first_unit;
    float* gradients = gradients_.data() + start;
    const std::size_t width = width_;
    const float gradient = output_gradients_[sample];
    if (first_unit == 0) gradients[rows_.output_bias * width] += gradient;

    const Lanes* units = reinterpret_cast<const Lanes*>(hidden_of(sample) + first_unit);
    const Lanes* outputs =
        reinterpret_cast<const Lanes*>(summed_.data() + start + rows_.outputs * width);
    Lanes* output_gradients = reinterpret_cast<Lanes*>(gradients + rows_.outputs * width);
    Lanes sum_gradients[vectors];
    for (int i = 0; i < vectors; ++i) {
      output_gradients[i] += units[i] * units[i] * gradient;
      sum_gradients[i] = (units[i] < 1 ? units[i] : 0) * outputs[i] * (2 * gradient);
    }
    for (const int row : batch_[sample].rows) {
      Lanes* target = reinterpret_cast<Lanes*>(gradients + row * width);
      for (int i = 0; i < vectors; ++i) target[i] += sum_gradients[i];
    }
  }

  /// Applies a row's gradients to its three parts, and zeroes them.
  [[gnu::always_inline]] void update(int row, std::uint64_t step) {
    constexpr float warm_up_steps = 20;
    // Patterns and each mover's own part see fewer examples, and should only correct the rest. Many
    // features are rare too, so they also decay faster.
    constexpr float cautious_rate = 0.5F;
    constexpr float cautious_decay = 10;
    const auto time = static_cast<float>(step);
    float rate = plan_.learning_rate * std::min(1.0F, (time + 1) / warm_up_steps) *
                 (1 - time / static_cast<float>(steps_));
    float decay = 0.01F;
    if (row < survey_.layout.encoded_inputs()) {
      if (survey_.ranges[row] == 0) return;
      rate /= static_cast<float>(survey_.ranges[row]);
      if (row >= survey_.layout.plane_inputs()) decay *= cautious_decay;
    } else if (row < rows_.biases) {
      rate *= cautious_rate;
      decay *= cautious_decay;
    }
    // Until there are many steps, the variance is their plain mean.
    const float memory = std::min(0.999F, time / (time + 1));

    float* first = gradients_.data() + offset(0, row);
    float* second = gradients_.data() + offset(1, row);
    if (!survey_.same_for_both_movers) {
      adam(offset(1, row), first, rate * cautious_rate, decay * cautious_decay, memory);
      adam(offset(2, row), second, rate * cautious_rate, decay * cautious_decay, memory);
    }
    std::transform(first, first + width_, second, first, std::plus{});
    adam(offset(0, row), first, rate, decay, memory);
    std::fill_n(first, width_, 0);
    std::fill_n(second, width_, 0);
    sum_parts(row);
  }

  [[gnu::always_inline]] void adam(std::size_t start, const float* __restrict gradients, float rate,
                                   float decay, float memory) {
    constexpr float momentum = 0.9F;
    constexpr float epsilon = 1e-3F;
    constexpr float floor = 1e-20F;  // Numbers that decayed to subnormals would be very slow.
    float* __restrict weights = &parts_[start];
    float* __restrict means = &means_[start];
    float* __restrict variances = &variances_[start];
    for (int unit = 0, width = width_; unit < width; ++unit) {
      const float gradient = gradients[unit];
      means[unit] = momentum * means[unit] + (1 - momentum) * gradient + floor;
      variances[unit] = memory * variances[unit] + (1 - memory) * gradient * gradient + floor;
      const float change = means[unit] / (std::sqrt(variances[unit]) + epsilon);
      const float moved = weights[unit] - rate * (change + decay * weights[unit]);
      const float above = moved > -TrainedWeights::limit ? moved : -TrainedWeights::limit;
      weights[unit] = above < TrainedWeights::limit ? above : TrainedWeights::limit;
    }
  }

  void sum_parts(int row) {
    const float* shared = &parts_[offset(0, row)];
    for (const Player mover : {0, 1}) {
      std::transform(shared, shared + width_, &parts_[offset(1 + mover, row)],
                     summed_.data() + offset(mover, row), std::plus{});
    }
  }

  const InputSurvey& survey_;
  const LearningPlan& plan_;
  ValueScale scale_;
  PartRows rows_;
  int width_;
  std::size_t part_size_;
  std::uint64_t steps_;

  std::vector<float>& parts_;
  std::vector<float> means_;  ///< Adam's running moments of the gradient, laid out as the parts.
  std::vector<float> variances_;
  AlignedFloats summed_;  ///< Each mover's weights, with the shared part added.
  AlignedFloats gradients_;

  Minibatch batch_;
  AlignedFloats hidden_;
  std::array<float, batch_size> output_gradients_{};
  std::array<double, shares> losses_{};
};

}  // namespace

double learn(TrainedWeights& weights, const InputSurvey& survey, const LearningPlan& plan,
             int threads, const Stop& stop, Instructions instructions) {
  return GradientDescent(weights, survey, plan).run(threads, stop, instructions);
}

}  // namespace games::detail
