#!/bin/sh
# build.sh SOURCE FOLDER GOAL...
#
# The one build behind pip and npm. SOURCE is a checkout, or a tarball from `make dist`. The goals are
# `module` and `tarball`, which it leaves in FOLDER. It works on a copy, so SOURCE does not change.
set -eu
source=$1 folder=$2
shift 2

need() {
    command -v "$1" >/dev/null && return
    echo "gridpuzzle is built from source, which needs $1. On Debian: apt install $2" >&2
    exit 1
}
need make make
[ -n "${CC:-}" ] || need cc "gcc libsqlite3-dev"

copy=$(mktemp -d)
trap 'chmod -R u+w "$copy"; rm -rf "$copy"' EXIT
mkdir -p "$folder" && folder=$(cd "$folder" && pwd)
if [ -d "$source" ]; then
    (cd "$source" && tar -cf - --exclude ./build --exclude ./.git --exclude ./dist --exclude ./bin \
        --exclude './gridpuzzle-*.tar.gz' --exclude ./gridpuzzle.so \
        --exclude ./node_modules --exclude ./packaging/npm/built .) | tar -xf - -C "$copy"
else
    tar -xzf "$source" -C "$copy" --strip-components=1
fi
cd "$copy"
chmod -R u+w .

# A tarball's own configure serves as it is, whatever times its files have been given. A checkout's may be old.
[ ! -f config.status ] || make -s distclean >/dev/null
if [ ! -f configure ] || [ -f .gitignore ]; then
    need autoreconf "autoconf automake libtool"
    autoreconf -fi >autoreconf.log 2>&1 || { cat autoreconf.log >&2 && exit 1; }
fi
./configure --quiet --disable-command --disable-maintainer-mode --disable-dependency-tracking CFLAGS="${CFLAGS:--O2}"

for goal; do
    case $goal in
    module)
        make -s -j"$(getconf _NPROCESSORS_ONLN)" module >/dev/null
        cp "gridpuzzle$(sed -n 's/^MODULE_SUFFIX = //p' Makefile)" "$folder"
        ;;
    tarball)
        make -s dist >/dev/null
        cp gridpuzzle-*.tar.gz "$folder"
        ;;
    esac
done
