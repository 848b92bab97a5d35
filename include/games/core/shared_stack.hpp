#pragma once

// A match is copied at every move, for a player's view or for a search. So that a long game takes
// linear time, copies share all of their past but the last few hundred moves.

#include <cstddef>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace games::detail {

/// The older items of a stack, which its copies share until one of them writes (copy-on-write).
template <class Items>
class Archive {
 public:
  /// How many recent items a stack keeps out of the archive, so that an undo need not write to it.
  static constexpr std::size_t kept_recent = 128;

  /// Null until the first `write`.
  const Items* read() const { return items_.get(); }

  Items& write() {
    if (!items_) {
      items_ = std::make_shared<Items>();
    } else if (items_.use_count() > 1) {
      items_ = std::make_shared<Items>(*items_);
    } else {
      // Changing the reference count acts as a memory fence: another thread may have just read the
      // items and dropped its copy.
      std::shared_ptr<Items>(items_).reset();
    }
    return *items_;
  }

  /// Whether a stack with this many recent items should archive some. The threshold is higher for a
  /// shared archive, since writing to it copies it.
  bool is_due(std::size_t recent) const {
    return recent >= 4 * kept_recent && (items_.use_count() <= 1 || recent >= 16 * kept_recent);
  }

 private:
  std::shared_ptr<Items> items_;
};

/// A stack that takes constant time to copy. A copy that grows or shrinks by hundreds of items then
/// copies the archive for itself.
template <class T>
class SharedStack {
 public:
  using Reference = typename std::vector<T>::const_reference;

  SharedStack() = default;
  SharedStack(const SharedStack& other) : older_(other.older_), recent_(other.recent_) {}
  SharedStack(SharedStack&& other) noexcept
      : older_(std::move(other.older_)), recent_(std::move(other.recent_)) {}
  ~SharedStack() = default;

  SharedStack& operator=(SharedStack other) {
    older_ = std::move(other.older_);
    recent_ = std::move(other.recent_);
    if (whole_) *whole_ = to_vector();
    return *this;
  }

  std::size_t size() const { return older_size() + recent_.size(); }
  Reference back() const { return recent_.back(); }

  Reference operator[](std::size_t index) const {
    return index < older_size() ? (*older_.read())[index] : recent_[index - older_size()];
  }

  void push(const T& item) {
    if (whole_) whole_->push_back(item);
    recent_.push_back(item);
    if (!older_.is_due(recent_.size())) return;
    std::vector<T>& older = older_.write();
    older.insert(older.end(), recent_.begin(), recent_.end() - kept_recent);
    recent_.erase(recent_.begin(), recent_.end() - kept_recent);
  }

  void pop() {
    if (whole_) whole_->pop_back();
    recent_.pop_back();
    if (!recent_.empty() || older_size() == 0) return;
    std::vector<T>& older = older_.write();
    const auto first = older.size() > kept_recent ? older.end() - kept_recent : older.begin();
    recent_.assign(first, older.end());
    older.erase(first, older.end());
  }

  std::vector<T> to_vector() const {
    std::vector<T> items = older_size() == 0 ? std::vector<T>() : *older_.read();
    items.insert(items.end(), recent_.begin(), recent_.end());
    return items;
  }

  /// All items, in a vector that is built on the first call and kept up to date from then on.
  const std::vector<T>& whole() const {
    const std::scoped_lock lock(whole_mutex_);
    if (!whole_) whole_ = to_vector();
    return *whole_;
  }

 private:
  static constexpr std::size_t kept_recent = Archive<std::vector<T>>::kept_recent;

  std::size_t older_size() const { return older_.read() == nullptr ? 0 : older_.read()->size(); }

  Archive<std::vector<T>> older_;
  std::vector<T> recent_;
  mutable std::mutex whole_mutex_;
  mutable std::optional<std::vector<T>> whole_;
};

}  // namespace games::detail
