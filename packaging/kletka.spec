# One package for ALT, RED OS, ROSA and Fedora, so it uses no distribution's own macros.
# scripts/pack.sh stages the files, and the scriptlets are those of the Debian package.

# Every release of rpm reads gzip.
%define _binary_payload w6.gzdio
%define _build_id_links none
%define debug_package %{nil}
%define __os_install_post %{nil}

Name: kletka
Version: %{kletka_version}
Release: 1
Summary: Practice archive and judge for school informatics
License: MIT OR Apache-2.0
Group: Education
Requires(post): shadow-utils
# dnf skips the names that it does not have. ALT's apt-get ignores them all.
Recommends: fpc gcc-c++ python3
Recommends: glibc-static libstdc++-static libasan libubsan
Recommends: glibc-static-devel libstdc++-static-devel

%description
A pupil picks a problem, sends a Pascal, Python or C++ program, and gets a
verdict from a sandbox, with the smallest input on which the program fails.

%install
cp -a %{staged}/. %{buildroot}
rm -r %{buildroot}/usr/share/kletka
mv %{buildroot}/usr/share/zsh/vendor-completions %{buildroot}/usr/share/zsh/site-functions

%post
if [ "$1" = 1 ]; then set -- configure; else set -- configure earlier-version; fi
%include %{_sourcedir}/postinst

%preun
[ "$1" = 0 ] || exit 0
set -- remove
%include %{_sourcedir}/prerm

%postun
[ "$1" = 0 ] || exit 0
set -- purge
%include %{_sourcedir}/postrm

%files
%config(noreplace) /etc/default/kletka
/usr/bin/kletka
/usr/lib/systemd/system/kletka.service
/usr/share/bash-completion/completions/kletka
/usr/share/fish/vendor_completions.d/kletka.fish
/usr/share/zsh/site-functions/_kletka
%doc /usr/share/doc/kletka
%doc /usr/share/man/man1/*
%doc /usr/share/man/ru/man1/*
