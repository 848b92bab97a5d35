#include <algorithm>

#include <pybind11/numpy.h>

#include <games/runtime/learning.hpp>

#include "support.hpp"

namespace games::python {

namespace {

template <class T>
using Array = py::array_t<T, py::array::c_style | py::array::forcecast>;

template <class T>
std::span<const T> entries(const Array<T>& array) {
  return {array.data(), static_cast<std::size_t>(array.size())};
}

template <class T>
std::vector<T> to_vector(const Array<T>& array) {
  return {array.data(), array.data() + array.size()};
}

/// Copies the range to a one-dimensional array, which the Python side reshapes.
template <class Range>
py::array to_array(const Range& range) {
  Array<typename Range::value_type> array(std::ssize(range));
  std::copy_n(range.data(), range.size(), array.mutable_data());
  return array;
}

py::tuple as_tuple(const Shapes& shapes) {
  return py::make_tuple(shapes.planes, shapes.rows, shapes.columns, shapes.actions, shapes.highest);
}

/// The returned function holds `network` by reference, so that it can be copied without the GIL.
/// `network` must outlive it.
Network wrap_network(const py::function& network) {
  return [&network](const NetworkQuery& query) {
    const WithGil gil;
    const py::tuple answer = call(network, to_array(query.observations));
    const auto fill = [](std::span<float> buffer, const Array<float>& given) {
      if (entries(given).size() != buffer.size()) throw Error("the network's answer does not fit");
      std::ranges::copy(entries(given), buffer.begin());
    };
    fill(query.priors, Array<float>(answer[0]));
    fill(query.values, Array<float>(answer[1]));
  };
}

Batch open_batch(const py::str& name, const py::dict& options,
                 const std::optional<py::str>& position, std::size_t size, std::uint64_t seed,
                 bool auto_reset, std::optional<int> max_steps, int threads) {
  const BatchSettings settings{size, seed, auto_reset, max_steps, threads};
  return interruptible({}, [&settings, name = to_text(name), options = to_options(options),
                            position = position ? std::optional(to_text(*position)) : std::nullopt,
                            games = registry()](const Stop& stop) {
    return Batch(name, options, settings, {position, {}, stop}, games);
  });
}

void step(Batch& batch, const Array<int>& actions) {
  // The actions are copied, so that no other thread can change one after it has been checked.
  const auto copy = to_vector(actions);
  const WithoutGil unlocked;
  batch.step(copy);
}

/// A new flat array, which `fill` writes without the GIL.
template <class T, class Fill>
py::array filled_array(std::size_t size, const Fill& fill) {
  Array<T> array(static_cast<py::ssize_t>(size));
  const std::span buffer(array.mutable_data(), size);
  interruptible({}, [&](const Stop& stop) { fill(buffer, stop); });
  return array;
}

py::array observations_of(const Batch& batch) {
  return filled_array<std::int8_t>(
      batch.size() * batch.shapes().observation_size(),
      [&](auto buffer, const Stop& stop) { batch.observations(buffer, stop); });
}

py::array legal_mask_of(const Batch& batch) {
  return filled_array<std::uint8_t>(
      batch.size() * batch.shapes().actions,
      [&](auto buffer, const Stop& stop) { batch.legal_mask(buffer, stop); });
}

void reset(Batch& batch, const Array<std::uint8_t>& mask) {
  interruptible({}, [&, copy = to_vector(mask)](const Stop& stop) { batch.reset(copy, stop); });
}

Batch take(const Batch& batch, const Array<std::size_t>& indices) {
  return interruptible(
      {}, [&, copy = to_vector(indices)](const Stop& stop) { return batch.take(copy, stop); });
}

py::list episodes_of(const Batch& batch) {
  py::list episodes;
  for (std::size_t index = 0; index < batch.size(); ++index) {
    const auto& [seed, actions] = batch.episode(index);
    episodes.append(py::make_tuple(seed, actions));
    check_signals();
  }
  return episodes;
}

void restore(Batch& batch, const py::list& saved, const Array<float>& rewards,
             const Array<std::uint8_t>& terminated, const Array<std::uint8_t>& truncated) {
  std::vector<Episode> episodes;
  for (const py::handle episode : saved) {
    auto [seed, actions] = episode.cast<std::pair<std::uint64_t, std::vector<int>>>();
    episodes.push_back({seed, std::move(actions)});
    check_signals();
  }
  const StepResults results{to_vector(rewards), to_vector(terminated), to_vector(truncated)};
  interruptible({}, [&](const Stop& stop) { batch.restore(episodes, results, stop); });
}

GuidedSettings checked_settings(int simulations, int batch_size, float exploration, float noise,
                                std::uint64_t seed, std::optional<double> seconds,
                                std::optional<std::size_t> memory) {
  const GuidedSettings settings{simulations,
                                batch_size,
                                exploration,
                                noise,
                                seed,
                                seconds,
                                memory.value_or(GuidedSettings{}.memory)};
  detail::check_guided_settings(settings);
  return settings;
}

// The match is copied under the GIL, and searched without it.
// NOLINTNEXTLINE(performance-unnecessary-value-param)
py::tuple search(Match match, const py::function& network, const GuidedSettings& settings,
                 const std::optional<Stop>& user_stop) {
  const GuidedAnalysis found = interruptible(user_stop, [&](const Stop& stop) {
    return GuidedSearch(wrap_network(network), settings).analyze(match, stop);
  });
  return py::make_tuple(found.action, found.value, to_array(found.visits));
}

py::tuple as_tuple(const Samples& samples) {
  return py::make_tuple(to_array(samples.observations), to_array(samples.legal_mask),
                        to_array(samples.visits), to_array(samples.values),
                        to_array(samples.outcomes), to_array(samples.actions),
                        to_array(samples.matches));
}

py::tuple run_self_play(const Batch& batch, const py::function& network,
                        const GuidedSettings& settings, int sampled_moves,
                        const std::optional<Stop>& user_stop) {
  return as_tuple(interruptible(user_stop, [&](const Stop& stop) {
    return self_play(batch, wrap_network(network), {settings, sampled_moves}, stop);
  }));
}

}  // namespace

void bind_learning(py::module_& module) {
  // pybind11 releases the GIL when it first loads NumPy, which can abort the process if a daemon
  // thread does so during shutdown. The package calls this on import to load NumPy early.
  module.def("prepare_arrays", [] { py::dtype::of<float>(); });
  module.attr("encoding_version") = encoding_version;
  module.def("shapes", [](const Match& match) { return as_tuple(shapes(match)); });
  module.def("symmetries", [](const Match& match) {
    py::list all;
    for (const Symmetry& symmetry : symmetries(match)) {
      all.append(py::make_tuple(to_array(symmetry.observation), to_array(symmetry.actions)));
    }
    return all;
  });
  module.def("observation", [](const Match& match, std::optional<Player> player) {
    const Shapes sizes = shapes(match);
    return to_array(observation(match, player)).reshape({sizes.planes, sizes.rows, sizes.columns});
  });
  module.def("legal_mask", [](const Match& match) { return to_array(legal_mask(match)); });
  module.def("action_of", [](const Match& match, const py::str& move) {
    return action_of(match, to_text(move));
  });
  module.def("move_of", move_of);
  module.def("imagine_position", [](Match match, Player player, std::uint64_t seed) {
    return interruptible(
        {}, [&](const Stop&) { return detail::imagine_position(match, player, seed); });
  });

  // A batch is not thread-safe, so the Python class locks around calls that touch its matches.
  py::class_<Batch>(module, "Batch")
      .def(py::init(&open_batch))
      .def("size", &Batch::size)
      .def("shapes", [](const Batch& batch) { return as_tuple(batch.shapes()); })
      .def("step", step)
      .def("reset", reset)
      .def("take", take)
      .def("match", &Batch::match)
      .def("observations", observations_of)
      .def("legal_mask", legal_mask_of)
      .def("to_move", [](const Batch& batch) { return to_array(batch.to_move()); })
      .def("rewards", [](const Batch& batch) { return to_array(batch.rewards()); })
      .def("terminated", [](const Batch& batch) { return to_array(batch.terminated()); })
      .def("truncated", [](const Batch& batch) { return to_array(batch.truncated()); })
      .def("episodes", episodes_of)
      .def("restore", restore);

  py::class_<GuidedSettings>(module, "GuidedSettings").def(py::init(&checked_settings));
  module.def("guided_search", search);
  module.def("self_play", run_self_play);
  module.def("samples_of", [](const std::vector<Match>& matches) {
    return as_tuple(interruptible({}, [&](const Stop& stop) { return samples_of(matches, stop); }));
  });
}

}  // namespace games::python
