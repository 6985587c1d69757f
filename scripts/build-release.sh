#!/usr/bin/env bash
# build-release.sh N builds release N from the repository's history, once, into target/release-N/dist.
set -euo pipefail
cd "$(dirname "$0")/.."

stop() { echo "emberdeep: $*" >&2; exit 1; }

case "${1:-}" in
  1) commit=97a0a48 ;;
  2) commit=3dab2b6 ;;
  *) stop "the releases are 1 and 2" ;;
esac
folder=target/release-$1

[ ! -f "$folder/dist/index.html" ] || exit 0
git cat-file -e $commit 2>/dev/null || stop "this needs the history: git fetch --unshallow"
mkdir -p "$folder"
git archive $commit | tar -x -C "$folder"
make -C "$folder" build
