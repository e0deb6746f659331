#!/bin/sh
# Installs, upgrades or removes the arcade as a systemd service. It never touches sshd.
set -eu
umask 022

usage() {
    cat <<'TEXT'
usage: install.sh [--binary FILE] [--host NAME] [--port N] [--root DIR]
       install.sh --uninstall [--root DIR]

  --binary FILE  install this binary instead of building one
  --host NAME    the name that pupils connect to (first install only)
  --port N       the port to listen on, by default 2222 (first install only)
  --root DIR     put the files under DIR, and touch neither users nor systemd
  --uninstall    remove the service; the data, backups and configuration stay
TEXT
}

fail() {
    echo "install.sh: $*" >&2
    exit 1
}

here=$(cd "$(dirname "$0")" && pwd)
binary='' host='' port=2222 root='' uninstall=''
while [ $# -gt 0 ]; do
    case $1 in
        --binary | --host | --port | --root) [ $# -ge 2 ] || fail "$1 needs a value" ;;
    esac
    case $1 in
        --binary) binary=$2; shift ;;
        --host) host=$2; shift ;;
        --port) port=$2; shift ;;
        --root) mkdir -p "$2"; root=$(cd "$2" && pwd); root=${root%/}; shift ;;
        --uninstall) uninstall=yes ;;
        -h | --help) usage; exit 0 ;;
        *) usage >&2; exit 2 ;;
    esac
    shift
done
case $host in *[!A-Za-z0-9.:-]*) fail "--host takes a name such as arcade.example.org" ;; esac
case $port in '' | *[!0-9]*) fail "--port takes a number" ;; esac

arcade=$root/usr/local/bin/arcade
scripts=$root/usr/local/sbin
units=$root/etc/systemd/system
config=$root/etc/arcade/arcade.toml
data=$root/var/lib/arcade
backups=$root/var/backups/arcade

# Runs a command only in a real installation.
system() {
    [ -n "$root" ] || "$@"
}

if [ -z "$root" ]; then
    [ "$(id -u)" = 0 ] || fail "run it with sudo"
    [ -d /run/systemd/system ] || fail "this machine does not run systemd; see docs/hosting.md for other ways"
fi

[ ! -f "$root/usr/sbin/arcade-admin" ] || fail "the Debian package is installed here; upgrade or remove it with apt"

if [ -n "$uninstall" ]; then
    [ ! -f "$units/arcade.service" ] || system systemctl disable --now arcade.service arcade-backup.timer
    rm -f "$arcade" "$scripts/arcade-admin" "$scripts/arcade-backup" \
        "$units/arcade.service" "$units/arcade-backup.service" "$units/arcade-backup.timer"
    system systemctl daemon-reload
    echo "The arcade is removed. Kept: $data, $backups and $config"
    exit 0
fi

# Runs a command as whoever typed sudo, since Rust is usually installed in their home.
as_builder() {
    if [ -n "${SUDO_USER:-}" ] && [ "$(id -u)" = 0 ]; then
        # shellcheck disable=SC2016 # HOME is to be the builder's.
        runuser -u "$SUDO_USER" -- sh -c 'PATH=$HOME/.cargo/bin:$PATH exec "$@"' sh "$@"
    else
        "$@"
    fi
}

if [ -z "$binary" ]; then
    [ -f "$here/../Cargo.toml" ] || fail "there is no source here to build; name a binary with --binary"
    needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$here/../Cargo.toml")
    found=$(as_builder cargo --version 2>/dev/null | cut -d' ' -f2)
    if [ "$(printf '%s\n' "$needed" "${found:-0}" | sort -V | head -n 1)" != "$needed" ]; then
        fail "building needs Rust $needed or newer, and this machine has ${found:-none}; Debian's own is too old.
Either install Rust from https://rustup.rs and run this again, or build on another
machine as docs/hosting.md says and pass the result with --binary FILE."
    fi
    as_builder cargo build --release --locked --manifest-path "$here/../Cargo.toml" --target-dir "$here/../target"
    binary=$here/../target/release/arcade
fi

# The new binary is tried before anything that works is replaced.
mkdir -p "${arcade%/*}" "$scripts" "$units" "${config%/*}"
trap 'rm -f "$arcade.new" "$config.new"' EXIT
install -m 755 "$binary" "$arcade.new"
head -c 4 "$binary" | grep -q ELF || fail "$binary is not a Linux program"
"$arcade.new" --version >/dev/null || fail "$binary does not run on this machine"

if [ ! -f "$config" ]; then
    listen="\"0.0.0.0:$port\""
    [ ! -f /proc/net/if_inet6 ] || listen="$listen, \"[::]:$port\""
    sed -e "s|^#listen = .*|listen = [$listen]|" \
        -e 's|^#data = .*|data = "/var/lib/arcade"|' \
        -e "s|^#public_host = .*|public_host = \"$host\"|" "$here/arcade.toml" >"$config.new"
    "$arcade.new" check --config "$config.new" --data "$data" >/dev/null
    install -m 644 "$config.new" "$config"
fi
# The configuration names the folder of a real installation.
[ -z "$root" ] || export ARCADE_DATA="$data"
"$arcade.new" check --config "$config" >/dev/null

id arcade >/dev/null 2>&1 ||
    system useradd --system --user-group --home-dir /var/lib/arcade --shell /usr/sbin/nologin arcade
install -d -m 700 "$data" "$backups"
system chown arcade:arcade "$data" "$backups"

if [ -x "$arcade" ] && [ -f "$data/arcade.db" ]; then
    "$arcade" admin --config "$config" backup "$backups/before-upgrade-$(date +%F-%H%M%S).db"
fi
[ ! -f "$units/arcade.service" ] || system systemctl stop arcade.service

mv "$arcade.new" "$arcade"
install -m 755 "$here/arcade-admin" "$here/arcade-backup" "$scripts"
for unit in arcade.service arcade-backup.service arcade-backup.timer; do
    sed 's|^ExecStart=/usr/|&local/|' "$here/$unit" >"$units/$unit"
done
summary=$("$arcade" init --config "$config")
system systemctl daemon-reload
system systemctl enable --now arcade.service arcade-backup.timer ||
    fail "the arcade did not start; the cause is in: sudo journalctl -u arcade -n 20"

echo "The arcade is installed. Its settings are in $config"
echo "To become its admin, play once, then run: sudo arcade-admin grant YOUR-NAME"
echo "$summary" | tail -n 2
