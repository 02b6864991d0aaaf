# ./run package: a wheel, an sdist, an npm tarball and a Debian package, in dist/.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need cc:gcc make autoconf automake libtoolize:libtool sqlite3ext.h:libsqlite3-dev python3 npm
rm -rf dist && mkdir dist

echo "Building four packages, which takes a few minutes..." >&2
PYTHONPATH=packaging/python python3 -B -c 'import backend; backend.build_wheel("dist"); backend.build_sdist("dist")'
npm pack --silent --pack-destination dist >/dev/null
rm -r packaging/npm/built

build_debian_package() (
    need dpkg-buildpackage:dpkg-dev dh:debhelper /usr/share/build-essential:build-essential seccomp.h:libseccomp-dev
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    tar -xzf dist/gridpuzzle-*.tar.gz -C "$scratch"
    cd "$scratch"/gridpuzzle-* || exit

    cp -R packaging/debian .
    printf 'gridpuzzle (%s) unstable; urgency=medium\n\n  * Built from the source of this version.\n\n -- %s  %s\n' \
        "${PWD##*-}" "$(sed -n 's/^Maintainer: //p' debian/control)" "$(date -R)" >debian/changelog
    DEB_BUILD_OPTIONS=noautodbgsym dpkg-buildpackage --build=binary --no-sign >../log 2>&1 || { tail -n 40 ../log >&2 && exit 1; }
    cp ../*.deb "$top/dist"
)
if command -v apt-get >/dev/null; then build_debian_package; else echo "Only Debian and its kin can build the .deb" >&2; fi
ls -1 dist/*
