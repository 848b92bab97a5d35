#pragma once

// A match is copied at every move, for a player's view or for a search. So that a long game takes
// linear time, copies share all of their past but the last few hundred moves.

#include <algorithm>
#include <cstddef>
#include <memory>
#include <mutex>
#include <type_traits>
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

/// An archive of bytes. It serves stacks of every type, so that it is compiled only once.
class ByteArchive {
 public:
  static constexpr std::size_t kept_recent = Archive<std::vector<std::byte>>::kept_recent;

  std::size_t size() const { return size_; }
  bool is_due(std::size_t recent) const { return bytes_.is_due(recent); }

  // Each item has `item_size` bytes.
  void read(std::size_t index, void* item, std::size_t item_size) const;
  void push(const void* item, std::size_t item_size);
  void pop(std::size_t count, std::size_t item_size);

 private:
  Archive<std::vector<std::byte>> bytes_;
  std::size_t size_ = 0;  ///< In items.
};

/// A stack that takes constant time to copy, if its items are trivially copyable. A copy that grows
/// or shrinks by hundreds of items then copies the archive for itself.
template <class T>
class SharedStack {
 public:
  SharedStack() = default;
  SharedStack(const SharedStack& other) : older_(other.older_), recent_(other.recent_) {}
  SharedStack(SharedStack&& other) noexcept
      : older_(std::exchange(other.older_, {})), recent_(std::move(other.recent_)) {}
  ~SharedStack() = default;

  SharedStack& operator=(SharedStack other) {
    older_ = std::move(other.older_);
    recent_.swap(other.recent_);
    if (keeps_whole_) fill_whole();
    return *this;
  }

  std::size_t size() const { return older_.size() + recent_.size(); }
  typename std::vector<T>::const_reference back() const { return recent_.back(); }

  T operator[](std::size_t index) const {
    if (index >= older_.size()) return recent_[index - older_.size()];
    T item{};
    older_.read(index, &item, sizeof item);
    return item;
  }

  void push(const T& item) {
    if (keeps_whole_) whole_.push_back(item);
    recent_.push_back(item);
    if (std::is_trivially_copyable_v<T> && older_.is_due(recent_.size())) move_to_archive();
  }

  void pop() {
    if (keeps_whole_) whole_.pop_back();
    recent_.pop_back();
    if (recent_.empty() && older_.size() > 0) restore_from_archive();
  }

  /// All items, in a vector that is built on the first call and kept up to date from then on.
  const std::vector<T>& whole() const {
    const std::scoped_lock lock(whole_mutex_);
    if (!keeps_whole_) fill_whole();
    keeps_whole_ = true;
    return whole_;
  }

 private:
  void move_to_archive() {
    const std::size_t count = recent_.size() - ByteArchive::kept_recent;
    for (std::size_t i = 0; i < count; ++i) {
      const T item = recent_[i];
      older_.push(&item, sizeof item);
    }
    recent_.erase(recent_.begin(), recent_.begin() + count);
  }

  void restore_from_archive() {
    const std::size_t count = std::min(older_.size(), ByteArchive::kept_recent);
    for (std::size_t i = older_.size() - count; i < older_.size(); ++i) {
      const T item = (*this)[i];
      recent_.push_back(item);
    }
    older_.pop(count, sizeof(T));
  }

  void fill_whole() const {
    whole_.clear();
    for (std::size_t i = 0; i < size(); ++i) {
      const T item = (*this)[i];
      whole_.push_back(item);
    }
  }

  ByteArchive older_;
  std::vector<T> recent_;
  mutable std::mutex whole_mutex_;
  mutable bool keeps_whole_ = false;
  mutable std::vector<T> whole_;
};

}  // namespace games::detail
