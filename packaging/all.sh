# ./run package [--all]: wheels, archives, an sdist, an npm tarball and a Debian package, and with --all the web page, in dist/.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need_to_build
need python3 npm
. packaging/cross.sh
built=$top/build/packages
rm -rf dist "$built" && mkdir -p dist "$built"

echo "Building the packages, which takes a few minutes..." >&2
python3 -B packaging/python/packages.py sdist dist
sdist=$(echo dist/*.tar.gz)

here=$(node -p 'require("./packaging/npm/platform.js").name')
cross_build "$here" "$sdist" "$built/$here"
python3 -B packaging/python/packages.py binaries "$built/$here" dist

[ $# = 0 ] || for platform in win32-x64 darwin-arm64 darwin-x64; do
    cross_build $platform "$sdist" "$built/$platform"
    python3 -B packaging/python/packages.py binaries "$built/$platform" dist $platform
done

if [ $# != 0 ]; then
    . web/build.sh
    build_site dist/*.zip
    cp -R build/site "${sdist%.tar.gz}-web"
fi

cp "$sdist" "$built/source.tar.gz"
GRIDPUZZLE_BUILT=$built npm pack --silent --pack-destination dist >/dev/null
rm -r packaging/npm/built

build_debian_package() (
    need dpkg-buildpackage:dpkg-dev dh:debhelper /usr/share/build-essential:build-essential
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    tar -xzf "$sdist" -C "$scratch"
    cd "$scratch"/gridpuzzle-* || exit

    cp -R packaging/debian .
    printf 'gridpuzzle (%s) unstable; urgency=medium\n\n  * Built from the source of this version.\n\n -- %s  %s\n' \
        "${PWD##*-}" "$(sed -n 's/^Maintainer: //p' debian/control)" "$(date -R)" >debian/changelog
    DEB_BUILD_OPTIONS=noautodbgsym dpkg-buildpackage --build=binary --no-sign >../log 2>&1 || { tail -n 40 ../log >&2 && exit 1; }
    cp ../*.deb "$top/dist"
)
if command -v apt-get >/dev/null; then build_debian_package; else echo "Only Debian and its kin can build the .deb" >&2; fi
ls -1d dist/*
