#!/usr/bin/env bash
# Runs a command with the build tools on PATH, first installing those that are missing or too old.
# It tries rustup, conda-forge and cargo install; failing those, it stops and says what is needed.
set -euo pipefail
cd "$(dirname "$0")/.."

cache="${XDG_CACHE_HOME:-$HOME/.cache}/emberdeep"
target=wasm32-unknown-unknown
conda_rust=1.96.0
trunk=0.21.14
binaryen=121
wasm_split=0.2.4
export PATH="$cache/conda/bin:$cache/cargo/bin:$cache/npm/node_modules/.bin:$PATH"
PATH="$PATH:$cache/postgresql/bin:$cache/nginx/bin"

has() { command -v "$1" >/dev/null; }
say() { echo "emberdeep: $*" >&2; }
stop() { say "$@"; exit 1; }

# at_least PROGRAM VERSION
at_least() {
  local found
  found=$("$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1) &&
    [ "$(printf '%s\n' "$2" "$found" | sort -V | head -n 1)" = "$2" ]
}

has_wasm_rust() {
  has cargo && has rustc && [ -d "$(rustc --print target-libdir --target $target 2>/dev/null)" ]
}

from_conda() {
  has micromamba || return 1
  say "installing $* from conda-forge into $cache/conda"
  local verb=create
  [ ! -d "$cache/conda/conda-meta" ] || verb=install
  micromamba $verb --yes --quiet --prefix "$cache/conda" --channel conda-forge "$@" >&2 && hash -r
}

from_cargo() {
  say "building $1 into $cache/cargo (a few minutes, once)"
  # A crate's own lock file is the tested choice, but a registry mirror may lack what it names.
  cargo install --root "$cache/cargo" --force --locked "$@" || cargo install --root "$cache/cargo" --force "$@"
}

need_node() {
  { has node && has npm; } || stop "Node.js 20.19 or later, with npm, is needed: https://nodejs.org"
  node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 1000 + +b < 20019 ? 1 : 0)' ||
    stop "Node.js 20.19 or later is needed, and this is $(node --version): https://nodejs.org"
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts >&2
}

need_rust() {
  has cc || stop "a C linker (cc) is needed: install build-essential, or Xcode's command line tools"
  has_wasm_rust ||
    { has rustup && rustup target add $target; } ||
    from_conda "rust=$conda_rust" "rust-std-$target=$conda_rust" ||
    stop "Rust with the $target target is needed: install rustup (https://rustup.rs) or micromamba"
  local oldest
  oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  at_least rustc "$oldest" || stop "Rust $oldest or later is needed, and this is $(rustc -V): run 'rustup update'"
}

need_trunk() {
  # A ready-made Trunk saves five minutes of compiling.
  at_least trunk $trunk || from_conda "trunk>=$trunk" || from_cargo "trunk@$trunk" --debug ||
    stop "Trunk $trunk or later is needed: https://trunkrs.dev"
}

need_wasm_opt() {
  # Cargo has no current wasm-opt, but npm has its makers' slower build for Node.
  at_least wasm-opt $binaryen || from_conda "binaryen>=$binaryen" ||
    npm install --prefix "$cache/npm" --ignore-scripts "binaryen@$binaryen" >&2 ||
    stop "wasm-opt $binaryen or later is needed: https://github.com/WebAssembly/binaryen/releases"
}

need_wasm_split() {
  # It cannot tell its version, but cargo keeps a list.
  grep -qs "^\"wasm_split_cli_support $wasm_split " "$cache/cargo/.crates.toml" ||
    from_cargo "wasm_split_cli_support@$wasm_split" --features build-binary --debug ||
    stop "wasm-split-cli $wasm_split is needed, and cargo could not build it"
}

need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    from_cargo "wasm-bindgen-cli@$version" --bin wasm-bindgen --debug ||
    stop "wasm-bindgen $version is needed: cargo install wasm-bindgen-cli@$version"
}

need_node
need_rust
need_trunk
need_wasm_opt
need_wasm_bindgen
need_wasm_split
# Trunk reads this as a true-or-false option, and refuses the usual "1".
[ -z "${NO_COLOR:-}" ] || export NO_COLOR=true
# Cargo would look for the job server of a parallel make, which make keeps from it.
unset MAKEFLAGS MFLAGS
exec "$@"
