#pragma once

// Binary formats: little-endian numbers, and arrays and texts that start with their length.

#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <games/core/error.hpp>

namespace games::detail {

static_assert(std::endian::native == std::endian::little);

template <class T>
concept StoredNumber = std::is_arithmetic_v<T> && !std::same_as<T, bool>;

/// A function that lists a format's fields as `archive(a, b)` can write it with a `ByteWriter`, and
/// read it with a `ByteReader`.
class ByteWriter {
 public:
  template <class... Fields>
  void operator()(const Fields&... fields) {
    (write(fields), ...);
  }

  /// Gives the number of items that follow.
  template <class Item>
  void count(const std::vector<Item>& items) {
    write(static_cast<std::uint32_t>(items.size()));
  }

  const std::string& bytes() const { return bytes_; }

 private:
  template <StoredNumber Number>
  void write(const Number& number) {
    bytes_.append(reinterpret_cast<const char*>(&number), sizeof number);
  }

  void write(bool flag) { write(static_cast<std::uint8_t>(flag)); }

  void write(const std::string& text) {
    write(static_cast<std::uint32_t>(text.size()));
    bytes_ += text;
  }

  template <StoredNumber Number>
  void write(const std::vector<Number>& numbers) {
    count(numbers);
    bytes_.append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number));
  }

  std::string bytes_;
};

/// Raises `ParseError` if the bytes run out. It allocates only in proportion to them.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : left_(bytes) {}

  template <class... Fields>
  void operator()(Fields&... fields) {
    (read(fields), ...);
  }

  template <class Item>
  void count(std::vector<Item>& items) {
    items.resize(read_length(1));
  }

  std::size_t bytes_left() const { return left_.size(); }

  void check_end() const {
    if (!left_.empty()) throw ParseError("there are bytes after its end");
  }

 private:
  void check_left(std::uint64_t bytes) const {
    if (bytes > left_.size()) throw ParseError("it is cut short");
  }

  void copy_to(void* place, std::size_t bytes) {
    check_left(bytes);
    if (bytes > 0) std::memcpy(place, left_.data(), bytes);
    left_.remove_prefix(bytes);
  }

  std::size_t read_length(std::uint64_t item_bytes) {
    std::uint32_t length = 0;
    read(length);
    check_left(length * item_bytes);
    return length;
  }

  template <StoredNumber Number>
  void read(Number& number) {
    copy_to(&number, sizeof number);
  }

  void read(bool& flag) {
    std::uint8_t byte = 0;
    read(byte);
    flag = byte != 0;
  }

  void read(std::string& text) {
    text.resize(read_length(1));
    copy_to(text.data(), text.size());
  }

  template <StoredNumber Number>
  void read(std::vector<Number>& numbers) {
    numbers.resize(read_length(sizeof(Number)));
    copy_to(numbers.data(), numbers.size() * sizeof(Number));
  }

  std::string_view left_;
};

/// The CRC-32 of zlib and PNG.
std::uint32_t crc32_of(std::string_view bytes);

/// The line `sixgames KIND VERSION`, then the contents, and then a checksum of both.
std::string sealed(std::string_view kind, int version, std::string_view contents);

/// The contents of what `sealed` made. Raises `ParseError` if it is of another kind, newer, or
/// damaged.
std::string_view unsealed(std::string_view kind, int newest_version, std::string_view bytes);

}  // namespace games::detail
