#!/usr/bin/env bash
# Installs or names what WebKit and Firefox need, then tests the game in both. Run through tools.sh.
set -euo pipefail

cache="${XDG_CACHE_HOME:-$HOME/.cache}/emberdeep/geckodriver"
PATH="$PATH:$cache/bin"

has() { command -v "$1" >/dev/null; }
stop() { echo "emberdeep: $*" >&2; exit 1; }

missing=()
has WebKitWebDriver || missing+=(webkit2gtk-driver)
has xvfb-run && has xauth || missing+=(xvfb xauth)
has firefox-esr || has firefox || missing+=(firefox-esr)
if [ ${#missing[@]} != 0 ]; then
  { [ "$(id -u)" = 0 ] && has apt-get && apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"; } ||
    stop "this test needs Linux and these packages (Debian's names): apt-get install ${missing[*]}"
fi

has geckodriver ||
  { has micromamba && micromamba create --yes --quiet --prefix "$cache" --channel conda-forge geckodriver; } ||
  cargo install --root "$cache" geckodriver ||
  stop "geckodriver is needed: https://github.com/mozilla/geckodriver"

FIREFOX=$(command -v firefox-esr || command -v firefox) exec xvfb-run --auto-servernum node scripts/browsers/main.js
