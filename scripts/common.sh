# Sourced by the scripts: it moves to the project's root, and installs what is missing.

set -euo pipefail
caller_dir=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
venv=$root/.venv
jobs=$(getconf _NPROCESSORS_ONLN)

say() { echo "== $*" >&2; }

# Installs the Debian packages that are not there yet. Elsewhere it says what is needed.
need() {
  if ! command -v apt-get >/dev/null; then
    say "There is no apt-get here. If a step fails, install the equivalents of: $*"
    return
  fi
  local missing=() as_root=() package
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "Installing ${missing[*]}"
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  ${as_root[@]+"${as_root[@]}"} apt-get update -qq >&2 </dev/null
  ${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Installs packages that Debian lacks into build/NAME, unless the program is there:
# need_from_conda_forge NAME PROGRAM PACKAGE=VERSION...
need_from_conda_forge() {
  local name=$1 program=$2
  shift 2
  [ ! -x "build/$name/bin/$program" ] || return 0
  if ! command -v micromamba >/dev/null; then
    say "Install micromamba, which is needed to get $* from conda-forge"
    return 1
  fi
  say "Installing $name"
  micromamba create -q -y -p "$root/build/$name" --override-channels -c conda-forge "$@" >&2
}

# Debian 12's default Boost is too old, so its versioned package is taken where there is one.
need_boost() {
  local version=""
  if grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then version=1.81; fi
  need "libboost$version-dev" "libboost-program-options$version-dev"
}

need_python() {
  [ -x "$venv/bin/pip" ] && return
  python3 -c 'import ensurepip, os, sysconfig; os.stat(sysconfig.get_path("include") + "/Python.h")' \
    2>/dev/null || need python3-venv python3-dev
  say "Making a Python environment in .venv"
  python3 -m venv "$venv"
  "$venv/bin/pip" install -q 'pip>=25.1' >&2
}

# Prints requirements from pyproject.toml, one a line: those of the `build`, or of the `package` with
# all its extras.
requirements() {
  local lines='/^requires = /p'
  [ "$1" = build ] || lines='/^dependencies = /,/^\[dependency-groups/p'
  sed -n "$lines" pyproject.toml | grep -o '"[^"]*"' | tr -d '"'
}

lowest_versions() { requirements "$1" | sed 's/>=/==/'; }

# With ccache, builds of the same sources in different folders share their work.
use_ccache() {
  command -v ccache >/dev/null || return 0
  export CXX=${CXX:-c++} # pip would call it g++, which ccache takes for another compiler.
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=${CCACHE_BASEDIR:-$root} CCACHE_NOHASHDIR=1
}

# Reads pip's verbose output, and shows how much is built: every second on a terminal, and otherwise
# as each part ends. The whole output goes to the log.
show_progress() {
  local log=$1 line="" part built="0" started=$SECONDS status
  : >"$log"
  while true; do
    status=0
    IFS= read -r -t 1 part || status=$?
    line+=$part
    if [ "$status" -le 128 ]; then # A higher status is a timeout, perhaps in mid-line.
      echo "$line" >>"$log"
      if [[ $line =~ \[([0-9]+)/([0-9]+)\]\ (Building|Linking) ]]; then
        built="${BASH_REMATCH[1]} of ${BASH_REMATCH[2]}"
        [ -t 2 ] || echo "   $built parts built" >&2
      fi
      line=""
      [ "$status" = 0 ] || break
    fi
    [ ! -t 2 ] || printf '\r   %s parts built in %d s ' "$built" $((SECONDS - started)) >&2
  done
  [ ! -t 2 ] || echo >&2
}

# Builds the Python package into .venv, unless that is newer than every source file. Arguments
# go to pip.
install_package() {
  local stamp=$venv/.sixgames-installed
  if [ -e "$stamp" ] &&
    [ -z "$(find include src networks bindings/python/native cmake CMakeLists.txt pyproject.toml -newer "$stamp" -print -quit)" ]; then
    return
  fi
  command -v c++ >/dev/null || need g++
  need_python
  use_ccache
  say "Building sixgames; the first time, this takes a few minutes"
  requirements build | "$venv/bin/pip" install -q -r /dev/stdin >&2
  command -v cmake >/dev/null || "$venv/bin/pip" install -q cmake >&2
  command -v ninja >/dev/null || "$venv/bin/pip" install -q ninja >&2
  mkdir -p build
  if ! PATH=$venv/bin:$PATH "$venv/bin/pip" install -v --no-build-isolation -e . \
    -C build-dir=build/python "$@" 2>&1 | show_progress build/pip.log; then
    cat build/pip.log >&2
    return 1
  fi
  touch "$stamp"
}

# Configures build/NAME. Further arguments go to CMake.
configure() {
  local name=$1
  shift
  use_ccache
  cmake -S . -B "build/$name" -G Ninja --log-level=WARNING "$@"
}

# Builds build/NAME: all of it, or the targets that follow.
build() {
  local name=$1
  shift
  say "Building build/$name"
  ninja -C "build/$name" -j "$jobs" --quiet "$@"
}

need_cpp_tools() {
  need g++ cmake ninja-build ccache doctest-dev libbenchmark-dev
  need_boost
}

# The second compiler and the second standard library.
need_clang() { need clang-19 libclang-rt-19-dev libc++-19-dev libc++abi-19-dev; }
with_clang=(-DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS=-stdlib=libc++)

# Configures build/NAME for sanitizers: with Clang, libc++ and a shared library, so that these are
# tested too. The fuzzers' build also counts coverage.
configure_sanitized() {
  local name=$1 sanitizers=$2 flags=-O1
  shift 2
  [ "$name" != fuzz ] || flags+=" -fsanitize-coverage=inline-8bit-counters,pc-table"
  need_clang
  need llvm-19 # It puts the names of functions into the reports, which suppressions also need.
  configure "$name" "${with_clang[@]}" -DCMAKE_BUILD_TYPE=Sanitized -DCMAKE_CXX_FLAGS_SANITIZED="$flags" \
    -DGAMES_SANITIZE="$sanitizers" -DBUILD_SHARED_LIBS=ON -DGAMES_BUILD_EXAMPLES=OFF "$@"
}

is_port() { [[ $1 =~ ^[0-9]{1,5}$ ]] && [ "$1" -le 65535 ]; }

# Serves a folder on this machine alone. It returns only if the port cannot be used.
serve() {
  local folder=$1 port=$2
  python3 -c 'import socket, sys; socket.create_server(("127.0.0.1", int(sys.argv[1])))' "$port" \
    2>/dev/null || return 1
  exec python3 -u -m http.server --bind 127.0.0.1 --directory "$folder" "$port"
}
