# shellcheck shell=bash
# Shared by build-deb and release: lays out the installed files and packs them.
# The functions are called from the project's folder, and each pack_ function prints its file's path.

umask 022
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/root

# glibc_needed BINARY: prints the newest version of glibc that it asks for, or 0 for none.
# The whole file is searched, because readelf would miss the native files that are embedded in it:
# Kumir's interpreter and mono_start.so.
glibc_needed() {
  { echo 0 && grep -azx 'GLIBC_[0-9][0-9.]*' "$1" | tr '\0' '\n' | cut -d _ -f 2; } | sort --version-sort | tail -n 1 || true
}

# stage BINARY: fills $root and sets $version, for the pack_ functions.
stage() {
  local binary=$1 share=$root/usr/share
  version=$("$binary" --version | cut -d ' ' -f 2)
  install -D "$binary" "$root/usr/bin/kletka"
  install -Dm644 packaging/kletka.service "$root/usr/lib/systemd/system/kletka.service"
  install -Dm644 packaging/apparmor "$share/kletka/apparmor"
  # It may come to hold a database password, and only systemd reads it.
  install -Dm600 packaging/default "$root/etc/default/kletka"

  mkdir -p "$share/doc/kletka"
  cp -r --no-preserve=mode README*.md CHANGELOG.md CONTRIBUTING.md docs "$share/doc/kletka"
  cat LICENSE-MIT LICENSE-APACHE >"$share/doc/kletka/copyright"
  "$binary" manual --locale en "$share/man/man1"
  "$binary" manual --locale ru "$share/man/ru/man1"
  gzip -9nr "$share/man"
  completions() {
    "$binary" completions --locale en "$1" | install -Dm644 /dev/stdin "$share/$2"
  }
  completions bash bash-completion/completions/kletka
  completions zsh zsh/vendor-completions/_kletka
  completions fish fish/vendor_completions.d/kletka.fish
}

# pack_tar FOLDER
pack_tar() {
  local name
  name=kletka-$version-linux-$(uname -m)
  cp -r "$root/usr/share/doc/kletka" "$work/$name"
  ln "$root/usr/bin/kletka" "$work/$name"
  tar --create --gzip --sort=name --owner=0 --group=0 --file "$1/$name.tar.gz" --directory "$work" "$name"
  echo "$1/$name.tar.gz"
}

# pack_deb FOLDER
pack_deb() {
  local tree=$work/deb architecture
  architecture=$(dpkg --print-architecture)
  cp -al "$root" "$tree"
  install -Dt "$tree/DEBIAN" packaging/{postinst,prerm,postrm}
  echo /etc/default/kletka >"$tree/DEBIAN/conffiles"
  cat >"$tree/DEBIAN/control" <<CONTROL
Package: kletka
Version: $version
Architecture: $architecture
Installed-Size: $(du -sk "$root" | cut -f 1)
Depends: libc6 (>= $(glibc_needed "$root/usr/bin/kletka")), passwd
$(<packaging/control)
CONTROL
  # Old releases of dpkg cannot read the newer compressions.
  dpkg-deb --root-owner-group -Zgzip -z6 --build "$tree" "$1/kletka_${version}_$architecture.deb" >&2
  echo "$1/kletka_${version}_$architecture.deb"
}

# pack_rpm FOLDER
pack_rpm() {
  local name
  name=kletka-$version-1.$(uname -m).rpm
  rpmbuild -bb --quiet packaging/kletka.spec --define "kletka_version $version" \
    --define "staged $root" --define "_sourcedir $PWD/packaging" \
    --define "_topdir $work/rpm" --define "_dbpath $work/rpm/database" \
    --define "_rpmdir $1" --define "_rpmfilename $name" >&2
  echo "$1/$name"
}
