#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace tuning {

/// Ridge regression on sparse rows. It accumulates the normal equations, and stores no rows.
class LeastSquares {
 public:
  using Row = std::vector<std::pair<int, int>>;  ///< Features and their counts; one may come twice.

  explicit LeastSquares(int features)
      : products_(features, std::vector<double>(features)), targets_(features) {}

  void add(const Row& row, double target) {
    for (const auto& [feature, count] : row) {
      targets_[feature] += count * target;
      for (const auto& [other, other_count] : row) products_[feature][other] += count * other_count;
    }
  }

  /// Exponential forgetting: scales down the weight of the rows so far.
  void decay(double factor) {
    for (double& target : targets_) target *= factor;
    for (auto& row : products_) {
      for (double& product : row) product *= factor;
    }
  }

  /// By Gaussian elimination, which needs no pivoting on a positive definite matrix.
  std::vector<double> solve(double ridge) const {
    auto matrix = products_;
    auto weights = targets_;
    const std::size_t size = weights.size();
    for (std::size_t i = 0; i < size; ++i) matrix[i][i] += ridge;
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
      for (std::size_t row = 0; row < size; ++row) {
        const double factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
        for (std::size_t i = pivot; i < size; ++i) matrix[row][i] -= factor * matrix[pivot][i];
        weights[row] -= factor * weights[pivot];
      }
    }
    for (std::size_t i = 0; i < size; ++i) weights[i] /= matrix[i][i];
    return weights;
  }

 private:
  std::vector<std::vector<double>> products_;
  std::vector<double> targets_;
};

}  // namespace tuning
