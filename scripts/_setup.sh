# Sourced by the other scripts. It sets `root` to the checkout, and `uv` to a uv that runs,
# installing one into .tools/ if the machine has none. It needs only Python 3.11 or later.

root=$(CDPATH= cd -- "$(dirname -- "$0")/.." && pwd)
tools=$root/.tools

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "$*"
    exit 1
}

find_python() {
    for name in python3 python python3.14 python3.13 python3.12 python3.11; do
        "$name" -c 'import sys; sys.exit(1) if sys.version_info < (3, 11) else print(sys.executable)' \
            2>/dev/null && return
    done
    return 1
}

find_uv() {
    for candidate in uv "$tools/bin/uv" "$tools/bin/uv.exe"; do
        # An older uv cannot read the lock.
        case $("$candidate" --version 2>/dev/null) in
            "" | "uv 0."[0-7].*) ;;
            *) command -v "$candidate" && return ;;
        esac
    done
    return 1
}

install_uv() {
    say "Installing uv into $tools ..."
    mkdir -p "$tools"
    if "$python" -m venv "$tools" >/dev/null 2>&1 && [ -x "$tools/bin/python" ]; then
        "$tools/bin/python" -m pip install --quiet --disable-pip-version-check --upgrade uv
    elif "$python" -m pip --version >/dev/null 2>&1; then
        "$python" -m pip install --quiet --disable-pip-version-check --upgrade --target "$tools" uv
    else
        fail "This Python has neither pip nor venv. On Debian or Ubuntu: sudo apt install python3-venv"
    fi
}

python=$(find_python) || python=
if ! uv=$(find_uv); then
    [ -n "$python" ] || fail "Three Keeps needs Python 3.11 or later, and none was found on PATH."
    install_uv && uv=$(find_uv) ||
        fail "uv could not be installed. Check the network, or install it: https://docs.astral.sh/uv/"
fi

# Install what the lock names into .venv, and keep whatever else is there.
sync_python() {
    if [ -n "$python" ] && [ ! -d "$root/.venv" ]; then
        set -- --python "$python" "$@"
    fi
    [ -d "$root/.venv" ] || say "Installing the dependencies into $root/.venv ..."
    "$uv" sync --quiet --project "$root" --frozen --inexact "$@"
}

# Install the locked Node packages, unless they are there already.
sync_node() {
    cmp -s "$root/package-lock.json" "$root/node_modules/.installed-lock.json" && return
    (cd "$root" && npm ci --no-audit --no-fund --loglevel=error >&2) &&
        cp "$root/package-lock.json" "$root/node_modules/.installed-lock.json"
}

has() {
    command -v "$1" >/dev/null 2>&1
}

has_chromium() {
    has chromium-headless-shell || has chromium || has chromium-browser || has google-chrome
}

# uv works on the checkout's own environment, whichever one is active.
unset VIRTUAL_ENV UV_PROJECT_ENVIRONMENT
