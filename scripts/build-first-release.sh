#!/usr/bin/env bash
# Builds the first release from the repository's history, once, into target/first-release/dist.
set -euo pipefail
cd "$(dirname "$0")/.."

commit=97a0a48
folder=target/first-release

[ ! -f $folder/dist/index.html ] || exit 0
git cat-file -e $commit 2>/dev/null || { echo "emberdeep: this needs the history: git fetch --unshallow" >&2; exit 1; }
mkdir -p $folder
git archive $commit | tar -x -C $folder
make -C $folder build
