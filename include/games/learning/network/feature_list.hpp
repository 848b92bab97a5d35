#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <games/learning/network/inputs.hpp>

namespace games::detail {

/// The row of weights for this input is to be added so many times.
struct InputTerm {
  std::uint16_t input;
  std::int16_t times;
};

/// The features of one position.
class FeatureList {
 public:
  /// It is a separate object so that the list itself can stay in registers.
  struct Storage {
    std::array<InputTerm, 256> on_stack;  // Only the listed terms are set.
    std::vector<InputTerm> on_heap;       ///< Takes over when `on_stack` is full.
  };

  FeatureList(Storage& storage, int feature_count)
      : storage_(storage),
        room_(storage.on_stack),
        next_(room_.data()),
        feature_count_(feature_count) {}

  void add(int feature) { append(feature, 1); }
  void add(int feature, int times) {
    has_multiples_ = true;
    append(feature, times);
  }

  std::span<const InputTerm> terms() const { return {room_.data(), next_}; }
  bool has_multiples() const { return has_multiples_; }

 private:
  void append(int feature, int times) {
    if (static_cast<unsigned>(feature) >= static_cast<unsigned>(feature_count_)) {
      refuse_feature(feature, feature_count_);
    }
    if (next_ == room_.data() + room_.size()) [[unlikely]] {
      room_ = doubled(room_, storage_.on_heap);
      next_ = room_.data() + room_.size() / 2;
    }
    *next_++ = {static_cast<std::uint16_t>(feature), static_cast<std::int16_t>(times)};
  }

  /// Moves the terms to the first half of `larger`, and returns all of that.
  static std::span<InputTerm> doubled(std::span<const InputTerm> terms,
                                      std::vector<InputTerm>& larger);

  Storage& storage_;
  std::span<InputTerm> room_;
  InputTerm* next_;
  int feature_count_;
  bool has_multiples_ = false;
};

}  // namespace games::detail
