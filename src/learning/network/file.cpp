// The file of a value network. docs/formats.md describes it.

#include <algorithm>
#include <cmath>

#include <games/core/text.hpp>

#include "core/bytes.hpp"
#include "core/files.hpp"
#include "learning/network/network_data.hpp"

namespace games {

namespace detail {

namespace {

constexpr std::string_view network_kind = "network";
constexpr int network_version = 1;
constexpr std::size_t max_network_bytes = std::size_t{256} << 20;

/// The fields of the file, for a `ByteWriter` or a `ByteReader`.
template <class Archive>
void transfer_network(Archive& archive, NetworkData& data, IntegerWeights& weights) {
  NetworkPurpose& purpose = data.purpose;
  std::vector<std::pair<std::string, std::string>> options(purpose.options.begin(),
                                                           purpose.options.end());
  archive(purpose.game);
  archive.count(options);
  for (auto& [name, value] : options) archive(name, value);
  purpose.options = {options.begin(), options.end()};

  int encoding = encoding_version;
  InputLayout& inputs = purpose.inputs;
  archive(encoding, inputs.planes, inputs.rows, inputs.columns, inputs.features,
          inputs.has_patterns, inputs.adds_material, purpose.fingerprint);
  if (encoding != encoding_version) {
    throw ParseError(concat("it is for version ", encoding, " of the encodings, and ",
                            "this library has version ", encoding_version));
  }

  Pruning& pruning = data.pruning;
  archive(pruning.late_move_reduction, pruning.reverse_futility_margin, pruning.late_move_pruning,
          pruning.aspiration_window, data.chances.scale, data.chances.draw_margin,
          data.is_stronger);

  archive.count(data.history);
  for (TrainingGeneration& row : data.history) {
    double lead = row.elo_over_untrained.value_or(NAN);
    archive(row.generation, row.games, row.positions, row.nodes, row.loss, row.elo, row.kept, lead);
    if (!std::isnan(lead)) row.elo_over_untrained = lead;
  }

  archive(weights.width, weights.output_biases[0], weights.output_biases[1], weights.is_shared,
          weights.rows);
}

/// The search relies on these limits to keep its arithmetic from overflowing.
void check_fitted_values(const NetworkData& data) {
  const auto check = [](const char* name, int value, int least, int most) {
    if (value < least || value > most) throw InvalidOption(concat(name, " is out of range"));
  };
  constexpr Score max_margin = 1000 * piece_score;
  check("the late move reduction", data.pruning.late_move_reduction, 0, 1000);
  check("the reverse futility margin", data.pruning.reverse_futility_margin, 0, max_margin);
  check("the late move pruning", data.pruning.late_move_pruning, 0, 1000);
  check("the aspiration window", data.pruning.aspiration_window, 0, max_margin);
  check("the scale of the chances", data.chances.scale, 1, max_margin);
  check("the draw margin", data.chances.draw_margin, 0, max_margin);
}

/// The names go into error messages.
void check_names(const NetworkPurpose& purpose) {
  std::string names = purpose.game;
  for (const auto& [name, value] : purpose.options) names += name + value;
  if (std::ranges::any_of(names, [](unsigned char byte) { return byte < ' '; })) {
    throw InvalidOption("its game or options hold a control character");
  }
}

}  // namespace

}  // namespace detail

std::string ValueNetwork::to_bytes() const {
  detail::NetworkData data = *data_;
  detail::IntegerWeights weights = data.weights->integers();
  detail::ByteWriter writer;
  detail::transfer_network(writer, data, weights);
  return detail::sealed(detail::network_kind, detail::network_version, writer.bytes());
}

ValueNetwork ValueNetwork::from_bytes(std::string_view bytes) {
  detail::ByteReader reader(detail::unsealed(detail::network_kind, detail::network_version, bytes));
  detail::NetworkData data;
  try {
    detail::IntegerWeights weights;
    detail::transfer_network(reader, data, weights);
    reader.check_end();
    detail::check_names(data.purpose);
    detail::check_layout(data.purpose.inputs);
    detail::check_fitted_values(data);
    data.weights = std::make_shared<const detail::QuantizedWeights>(data.purpose.inputs, weights);
  } catch (const Error& error) {
    throw ParseError(detail::concat("this network cannot be used: ", error.what()));
  }
  return ValueNetwork(std::move(data));
}

void ValueNetwork::save(const std::filesystem::path& path, const Stop& stop) const {
  detail::write_file_atomically(path, to_bytes(), stop);
}

ValueNetwork ValueNetwork::load(const std::filesystem::path& path, const Stop& stop) {
  return detail::in_file(
      path, [&] { return from_bytes(detail::read_file(path, detail::max_network_bytes, stop)); });
}

}  // namespace games
