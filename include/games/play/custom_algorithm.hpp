#pragma once

#include <functional>
#include <memory>
#include <string>
#include <typeinfo>
#include <utility>

#include <games/play/any_searcher.hpp>
#include <games/play/engine_evaluator.hpp>
#include <games/play/searcher_settings.hpp>

namespace games {

/// A search algorithm of your own, with a name, for `EngineSettings::custom_algorithm`. A search is
/// a template, so it is compiled for each game that it is to play. `describe_algorithm`, in
/// <games/runtime/describe_algorithm.hpp>, starts one with the six games.
class CustomAlgorithm {
 public:
  explicit CustomAlgorithm(std::string name) : name_(std::move(name)) {}

  const std::string& name() const { return name_; }

  /// Serves the engines that play `G` with this `Expert`. `make(game, evaluator, settings)` returns
  /// a `Searcher`. It is called once for each engine, perhaps from several threads at once.
  template <Game G, class Expert = NoExpert, class Make>
  CustomAlgorithm& add(Make make) {
    using Evaluation = EngineEvaluator<G, Expert>;
    Maker<G, Expert> erased = [make = std::move(make)](const G& game, const Evaluation& evaluator,
                                                       const SearcherSettings& settings) {
      return detail::erase_searcher<G>(make(game, evaluator, settings));
    };
    add_maker(typeid(Maker<G, Expert>),
              std::make_shared<const Maker<G, Expert>>(std::move(erased)));
    return *this;
  }

 private:
  template <Game G, class Expert>
  friend class BasicEngine;

  template <Game G, class Expert>
  using Maker = std::function<std::unique_ptr<detail::AnySearcher<G>>(
      const G&, const EngineEvaluator<G, Expert>&, const SearcherSettings&)>;

  struct MakerList;

  template <Game G, class Expert>
  const Maker<G, Expert>& maker() const {
    return *static_cast<const Maker<G, Expert>*>(
        find(typeid(Maker<G, Expert>), typeid(G), typeid(Expert)));
  }

  void add_maker(const std::type_info& type, std::shared_ptr<const void> maker);

  /// The last maker of this type. Raises `InvalidOption` if there is none.
  const void* find(const std::type_info& type, const std::type_info& game,
                   const std::type_info& expert) const;

  std::string name_;
  std::shared_ptr<const MakerList> makers_;
};

}  // namespace games
