#!/usr/bin/env bash
# Installs what only the tests need. Run through tools.sh. With "nginx", also what only the long tests need.
set -euo pipefail

stop() { echo "emberdeep: $*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

can_apt() { [ "$(id -u)" = 0 ] && has apt-get; }
from_apt() { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"; }

# install PROGRAM: from Debian for root, whose home PostgreSQL's own user cannot read, and else from conda-forge.
install() {
  if can_apt; then
    from_apt "$1"
  else
    has micromamba &&
      micromamba create --yes --quiet --prefix "${XDG_CACHE_HOME:-$HOME/.cache}/emberdeep/$1" --channel conda-forge "$1"
  fi || stop "$1 is needed: install it with your package manager, and put it on PATH"
}

for component in clippy:clippy fmt:rustfmt; do
  cargo "${component%:*}" --version >/dev/null 2>&1 || rustup component add "${component#*:}" ||
    stop "${component#*:} is needed: rustup component add ${component#*:}"
done

if [ -n "${CHROMIUM:-}" ]; then
  [ -x "$CHROMIUM" ] || stop "CHROMIUM is set to $CHROMIUM, which is not a program"
elif ! command -v chromium >/dev/null && ! command -v chromium-browser >/dev/null; then
  # The screenshots were recorded in Debian's build, so it comes first where it can be installed unasked.
  if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
    from_apt chromium || stop "Chromium is needed: apt-get install chromium"
  else
    npx playwright install chromium || stop "Chromium is needed: install it, or set CHROMIUM to its path"
  fi
fi

# The tests start their own, and look where Debian keeps it too.
has initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || install postgresql
[ "${1:-}" != nginx ] || has nginx || install nginx
