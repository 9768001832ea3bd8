# shellcheck shell=bash
# Shared by the scripts beside it: finds what is missing, says so, and installs it with apt.

missing=()

# say RUSSIAN ENGLISH
say() {
  case "${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}" in
    ru*) echo "$1" >&2 ;;
    *) echo "$2" >&2 ;;
  esac
}

# want_command COMMAND PACKAGE…: the packages are needed unless the command is there.
want_command() {
  command -v "$1" >/dev/null || missing+=("${@:2}")
}

# want_package PACKAGE…: for what has no command to look for.
want_package() {
  command -v dpkg-query >/dev/null || return 0
  local package
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
}

# What pupils write in, and npm for the code editor.
want_compilers() {
  want_command fpc fp-compiler fp-units-rtl
  want_command g++ g++
  want_command python3 python3
  want_command npm npm
}

install_missing() {
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    say "Установите эти пакеты (так они называются в Debian) и повторите: ${missing[*]}" \
      "Install these packages (as Debian names them) and try again: ${missing[*]}"
    exit 1
  fi
  say "Сейчас apt установит пакеты: ${missing[*]}" "About to install with apt: ${missing[*]}"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  if ! { "${as_root[@]}" apt-get update -q &&
    "${as_root[@]}" apt-get install -qy --no-install-recommends "${missing[@]}"; } >&2; then
    say "Не получилось. Попросите администратора выполнить: apt install ${missing[*]}" \
      "That failed. Ask an administrator to run: apt install ${missing[*]}"
    exit 1
  fi
}

# need_rust PROJECT
need_rust() {
  local needed found
  needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$1/Cargo.toml")
  found=$(cargo --version 2>/dev/null | cut -d ' ' -f 2) || true
  if ! printf '%s\n' "$needed" "${found:-0}" | sort --version-sort --check=quiet; then
    say "Нужен Rust $needed или новее: https://rustup.rs" \
      "Rust $needed or later is needed: https://rustup.rs"
    exit 1
  fi
}
