#!/bin/sh
# build.sh SOURCE FOLDER GOAL...
#
# The one build behind every package. SOURCE is a checkout, or a tarball from `make dist`. It works on a
# copy, so SOURCE does not change. The goals leave these in FOLDER:
#
#     binaries    gridpuzzle, lib/gridpuzzle.so and NOTICES.txt, with the platform's own suffixes
#     tarball     gridpuzzle-VERSION.tar.gz
#
# A cross build sets HOST, the variables that configure reads, and NOTICES: the files that go with what it links.
set -eu
source=$1 folder=$2
shift 2

need() {
    command -v "$1" >/dev/null && return
    echo "gridpuzzle is built from source, which needs $1. On Debian: apt install $2" >&2
    exit 1
}
need make make
[ -n "${CC:-}" ] || need cc "gcc libsqlite3-dev libzip-dev libutf8proc-dev"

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

# A package needs no library of its user's, so each is linked in if it can be, with its notice.
mkdir static
for library in sqlite3:libsqlite3 seccomp:libseccomp utf8proc:libutf8proc; do
    archive=$(${CC:-cc} -print-file-name="lib${library%:*}.a") notice=/usr/share/doc/${library#*:}-dev/copyright
    case " ${NOTICES:-} " in *" $notice "*) continue ;; esac
    if [ -z "${HOST:-}" ] && [ -f "$archive" ] && [ -f "$notice" ]; then
        cp "$archive" static
        NOTICES="${NOTICES:-} $notice"
    fi
done
CONFIG_SHELL=/bin/sh ./configure --quiet --disable-maintainer-mode --disable-dependency-tracking ${HOST:+"--host=$HOST"} \
    ${WERROR:+--enable-werror} CFLAGS="${CFLAGS:--O2}" LDFLAGS="-L$PWD/static ${LDFLAGS:-}"

# Debian's notices name the licences that it keeps in one place.
write_notices() {
    # shellcheck disable=SC2086 # a list of words
    set -- ${NOTICES:-}
    cat packaging/notices.txt
    for notice in "$@" $(cat /dev/null "$@" | grep -o '/usr/share/common-licenses/[A-Za-z0-9.-]*[0-9]' | sort -u); do
        printf '\n======== %s\n\n' "$(echo "$notice" | sed 's,/copyright$,,; s,.*/,,')"
        cat "$notice"
    done
}

for goal; do
    case $goal in
    binaries)
        make -s -j"$(getconf _NPROCESSORS_ONLN)" binaries >/dev/null
        mkdir -p "$folder/lib"
        cp "gridpuzzle$(sed -n 's/^MODULE_SUFFIX = //p' Makefile)" "$folder/lib"
        [ ! -d bin ] || cp bin/gridpuzzle* "$folder"
        write_notices >"$folder/NOTICES.txt"
        ;;
    tarball)
        make -s dist >/dev/null
        cp gridpuzzle-*.tar.gz "$folder"
        ;;
    esac
done
