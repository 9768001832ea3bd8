# shellcheck shell=bash
# Shared by the scripts beside it: finds what is missing, says so, and installs it.
# Callers name packages as Debian does.

missing=()
package_names=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../crates/kletka-judge/languages/packages.txt")

# say RUSSIAN ENGLISH
say() {
  case "${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}" in
    ru*) echo "$1" >&2 ;;
    *) echo "$2" >&2 ;;
  esac
}

# Prints debian, alt, fedora or rosa, and nothing for any other distribution.
distribution_family() {
  local file=${KLETKA_OS_RELEASE:-/etc/os-release} id ids
  ids=$(sed -n 's/^ID=//p' "$file" && sed -n 's/^ID_LIKE=//p' "$file") || true
  for id in ${ids//[\"\']/}; do
    case $id in
      debian | ubuntu | astra) echo debian ;;
      altlinux) echo alt ;;
      fedora | rhel | redos) echo fedora ;;
      rosa) echo rosa ;;
      *) continue ;;
    esac
    return
  done
}

# local_names FAMILY PACKAGE…: prints what the family calls them. An unknown name stays as it is.
local_names() {
  local -A column=([debian]=0 [alt]=1 [fedora]=2 [rosa]=3)
  local package cells names
  for package in "${@:2}"; do
    IFS='|' read -ra cells <<<"$(grep "^$package |" "$package_names")"
    read -ra names <<<"${cells[${column[$1]}]:-}"
    printf '%s\n' "${names[@]:-$package}"
  done | uniq
}

# want_command COMMAND PACKAGE…: the packages are needed unless the command is there.
want_command() {
  command -v "$1" >/dev/null || missing+=("${@:2}")
}

# want_package PACKAGE…: for what has no command to look for. Only Debian's family is checked.
want_package() {
  [[ $(distribution_family) == debian ]] || return 0
  local package
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
}

# What pupils write in.
want_compilers() {
  want_command fpc fp-compiler fp-units-rtl
  want_command g++ g++
  want_command python3 python3
}

# as_root FAMILY SHELL_COMMAND
as_root() {
  if ((EUID == 0)); then
    sh -c "$2"
  elif [[ $1 == alt ]] || ! command -v sudo >/dev/null; then
    # ALT has sudo, but by default lets nobody use it.
    say "Нужен пароль пользователя root." "The password of root is needed."
    su -l -c "$2"
  else
    sudo sh -c "$2"
  fi
}

# Installs what was wanted since the last call. If that fails, says what to do and returns 1.
install_missing() {
  ((${#missing[@]})) || return 0
  local wanted=("${missing[@]}") family packages manager command
  missing=()
  family=$(distribution_family)
  if [[ ! $family ]]; then
    say "Установите эти пакеты (так они называются в Debian): ${wanted[*]}" \
      "Install these packages (as Debian names them): ${wanted[*]}"
    return 1
  fi
  mapfile -t packages < <(local_names "$family" "${wanted[@]}")
  # One dead source, such as the installation disc, fails the update but seldom the installation.
  case $family in
    debian)
      manager=apt-get
      command='apt-get update -q; DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends'
      ;;
    alt) manager=apt-get command='apt-get update; apt-get install -y' ;;
    fedora | rosa) manager=dnf command='dnf install -y' ;;
  esac
  say "Сейчас $manager установит пакеты: ${packages[*]}" "About to install with $manager: ${packages[*]}"
  if ! as_root "$family" "$command ${packages[*]}" >&2; then
    say "Не получилось. Попросите администратора выполнить: $manager install ${packages[*]}" \
      "That failed. Ask an administrator to run: $manager install ${packages[*]}"
    return 1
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
