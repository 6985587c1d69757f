#!/usr/bin/env bash
# Installs what only the tests need. Run through tools.sh.
set -euo pipefail

stop() { echo "emberdeep: $*" >&2; exit 1; }

for component in clippy:clippy fmt:rustfmt; do
  cargo "${component%:*}" --version >/dev/null 2>&1 || rustup component add "${component#*:}" ||
    stop "${component#*:} is needed: rustup component add ${component#*:}"
done

if [ -n "${CHROMIUM:-}" ]; then
  [ -x "$CHROMIUM" ] || stop "CHROMIUM is set to $CHROMIUM, which is not a program"
elif ! command -v chromium >/dev/null && ! command -v chromium-browser >/dev/null; then
  # The screenshots were recorded in Debian's build, so it comes first where it can be installed unasked.
  if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
    { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium; } ||
      stop "Chromium is needed: apt-get install chromium"
  else
    npx playwright install chromium || stop "Chromium is needed: install it, or set CHROMIUM to its path"
  fi
fi
