#include <array>

#include <games/runtime/match.hpp>

#include "support.hpp"

namespace games::python {

namespace {

SearchTree trace_match(const Match& match, const py::str& algorithm, int depth,
                       const std::array<bool, 4>& methods, std::uint64_t simulations,
                       std::uint64_t seed, const std::optional<py::function>& evaluate,
                       std::optional<std::size_t> memory, const std::optional<Stop>& user_stop) {
  constexpr std::array algorithms = {Algorithm::alphabeta, Algorithm::minimax, Algorithm::mcts};
  const auto chosen =
      detail::choose_name("algorithm", to_text(algorithm), {"alphabeta", "minimax", "mcts"});
  TraceSettings settings{
      algorithms.at(chosen), depth, {methods[0], methods[1], methods[2], methods[3]},
      simulations,           seed,  to_evaluation(evaluate)};
  settings.memory = memory.value_or(settings.memory);
  return interruptible(user_stop, [&, copy = match](const Stop& stop) {
    settings.stop = stop;
    return trace(copy, settings);
  });
}

}  // namespace

void bind_trace(py::module_& module) {
  py::class_<SearchNode>(module, "SearchNode")
      .def("move", &SearchNode::move)
      .def("to_move", &SearchNode::to_move)
      .def("score", &SearchNode::score)
      .def("bound",
           [](const SearchNode& node) {
             return std::array{"exact", "lower", "upper"}.at(static_cast<int>(node.bound()));
           })
      .def("kind",
           [](const SearchNode& node) {
             return std::array{"searched", "evaluated", "finished", "table"}.at(
                 static_cast<int>(node.kind()));
           })
      .def("alpha", &SearchNode::alpha)
      .def("beta", &SearchNode::beta)
      .def("visits", &SearchNode::visits)
      .def("children", &SearchNode::children)
      .def("pruned", &SearchNode::pruned)
      .def("is_principal", &SearchNode::is_principal)
      .def("size", &SearchNode::size);

  py::class_<SearchTree>(module, "SearchTree")
      .def("root", &SearchTree::root)
      .def("line", &SearchTree::line)
      .def("leaves", &SearchTree::leaves)
      .def("cutoffs", &SearchTree::cutoffs)
      .def("summary", &SearchTree::summary)
      .def("svg", &SearchTree::svg);

  module.def("trace", trace_match);
}

}  // namespace games::python
