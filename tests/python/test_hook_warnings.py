"""A member with a hook's name and another signature gets a warning, and fails the kit."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
COMPILERS = [name for name in (os.environ.get("CXX", "c++"), "clang++-19") if shutil.which(name)]

PROGRAM = """
#include <games/testing/conformance.hpp>
#include "testing/nim.hpp"
using namespace games;
using support::Nim;

struct Wrong : Nim {
  int hash(State) const { return 0; }
  bool is_over(State) { return false; }
  void for_each_capture(State, auto&&) {}
  void why_over(State) const {}
  std::string format_move(State, Move) const { return ""; }
};

struct WrongOverloads : Nim {
  bool is_legal(State, Move) { return true; }
  bool is_legal(State) const { return true; }
  void diagram(const auto&) const {}
};

struct WrongExpert {
  std::optional<Exact> probe(const Nim&, Nim::State) { return {}; }
  template <class G>
  std::optional<BasicAnalysis<int>> advise(const G&, Nim::State, Consultation) { return {}; }
  void adjust_handicap(int, Handicap) const {}
};

template <>
class games::Encoding<Nim> {
 public:
  explicit Encoding(const Nim&) {}
  Shapes shapes() const { return {}; }
  int action_of(int) const { return 0; }
  int move_of(int) const { return 0; }
  void observe(Nim::State, Player, std::span<std::int8_t>) const {}
  std::vector<Symmetry> symmetries() { return {}; }
};

template <>
struct games::Display<Nim> {
  display::Clicks clicks(const Nim&, Nim::State, int) const { return {}; }
};

// Data and private helpers may have these names.
struct Innocent final : Nim {
  int pieces = 0;
 private:
  int taken() const { return 0; }
  int answer(State, Move) const { return 0; }
  int answer(State) const { return 0; }
  void count_moves(const auto&) const {}
};

constexpr bool names(const char* fault, std::string_view hook) {
  return std::string_view(fault).starts_with(hook);
}

// The faults that the kit raises.
static_assert(names(detail::game_hook_fault<Wrong>(), "hash"));
static_assert(names(detail::expert_hook_fault<WrongExpert, Nim>(), "probe"));
static_assert(names(detail::encoding_hook_fault<Nim>(), "symmetries"));
static_assert(names(detail::display_hook_fault<Nim>(), "clicks"));
static_assert(detail::game_hook_fault<Innocent>() == nullptr);
static_assert(detail::game_hook_fault<WrongOverloads>() == nullptr);
"""

USE = """
#include <games/play/engine.hpp>
#include "testing/nim.hpp"
using support::Nim;
struct Expert { std::optional<games::Exact> probe(const Nim&, Nim::State) { return {}; } };
games::BasicEngine<Nim, Expert> engine;
"""


def warnings_of(compiler, program):
    """As for an installed library, whose headers are the system's."""
    flags = ["-std=c++20", "-Wall", "-Wpedantic", "-Werror", "-fsyntax-only", "-xc++", "-"]
    command = [compiler, "-isystem", ROOT / "include", "-I", ROOT / "tests", *flags]
    run = subprocess.run(command, input=program, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return re.findall(r"warning: .*?(\w+) is ignored", run.stderr), run.stderr


@pytest.mark.parametrize("compiler", COMPILERS)
def test_each_wrong_member_is_named(compiler):
    named, _ = warnings_of(compiler, PROGRAM)
    wrong = "hash is_over for_each_capture why_over probe advise adjust_handicap symmetries"
    assert sorted(named) == sorted([*wrong.split(), "clicks", "format_move", "is_legal", "diagram"])


@pytest.mark.parametrize("compiler", COMPILERS)
def test_an_engine_warns_briefly_of_its_expert(compiler):
    named, output = warnings_of(compiler, USE)
    assert named == ["probe"]
    assert len(output.splitlines()) < 40, output
