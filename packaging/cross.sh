# Builds for Windows and macOS on Debian, with MinGW and with zig. What it fetches stays in build/cross.
# shellcheck shell=sh disable=SC2154 # ./run sets top

cross=$top/build/cross

# The command links SQLite, and only its source can be built for another system. An apt with its own
# state fetches Debian's, so the system does not change.
need_sqlite_source() (
    [ ! -f "$cross/sqlite/sqlite3.c" ] || return 0
    need dpkg-source:dpkg-dev xz:xz-utils tclsh:tcl
    rm -rf "$cross/apt" && mkdir -p "$cross/apt/lists/partial" "$cross/apt/sources" "$cross/sqlite"
    cd "$cross/apt" || exit
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*; do
        [ ! -f "$list" ] || sed 's/^deb /deb-src /; s/^Types: .*/Types: deb-src/' "$list" >"sources/${list##*/}"
    done

    set -- -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$PWD/sources" \
        -o Dir::State::lists="$PWD/lists" -o Dir::Cache="$PWD"
    apt-get "$@" update >log 2>&1 || true # a repository with no sources does no harm
    { apt-get "$@" source sqlite3 && cd sqlite3-*/ && ./configure && make sqlite3.c; } >>log 2>&1 ||
        { tail -n 20 "$cross/apt/log" >&2 && exit 1; }
    cp sqlite3.h sqlite3ext.h sqlite3.c "$cross/sqlite"
)

# build_sqlite FOLDER   With $CC and $AR. A check that wants speed sets SQLITE_CFLAGS.
build_sqlite() {
    [ ! -f "$1/libsqlite3.a" ] || return 0
    mkdir -p "$1"
    $CC -w "${SQLITE_CFLAGS:--O2}" -DSQLITE_OMIT_LOAD_EXTENSION -c "$cross/sqlite/sqlite3.c" -o "$1/sqlite3.o"
    $AR crs "$1/libsqlite3.a" "$1/sqlite3.o"
}

use_mingw() {
    need x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64-win32 /usr/share/zoneinfo/tzdata.zi:tzdata
    export HOST=x86_64-w64-mingw32 CC=x86_64-w64-mingw32-gcc AR=x86_64-w64-mingw32-ar
    NOTICES="/usr/share/doc/mingw-w64-common/copyright /usr/share/doc/tzdata/copyright"
}

need_zig() {
    if [ ! -f "$cross/zig/copyright" ]; then
        conda_install "$cross/zig" zig=0.15
        unpacked=$(sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' "$cross"/zig/conda-meta/zig-0*.json)
        cat "$unpacked"/info/licenses/*/LICENSE >"$cross/zig/copyright"
    fi
    export PATH="$PATH:$cross/zig/bin" ZIG_GLOBAL_CACHE_DIR="$cross/zig-cache" ZIG_LOCAL_CACHE_DIR="$cross/zig-cache"
}

# use_zig CPU   macOS keeps iconv apart from the rest of its C library, and zig knows only the rest.
use_zig() {
    need_zig
    need llvm-nm:llvm
    export HOST="$1-apple-darwin20" ZIG_TARGET="$1-macos.11.0" CC="$top/packaging/macos/cc" \
        AR="zig ar" RANLIB="zig ranlib" NM=llvm-nm
    export LD=false # or libtool would take this machine's linker for the one that zig uses
    LDFLAGS="-L$top/packaging/macos"
    NOTICES=$cross/zig/copyright
}

# cross_build PLATFORM SOURCE FOLDER   As packaging/build.sh does. The platform has npm's name for it.
cross_build() (
    need_sqlite_source
    case $1 in
    win32-x64) use_mingw ;;
    darwin-arm64) use_zig aarch64 ;;
    darwin-x64) use_zig x86_64 ;;
    esac
    libraries=$cross/$1${SQLITE_CFLAGS:-}
    build_sqlite "$libraries"

    export ac_tool_warned=yes # that tools such as `file` are the build machine's own
    export CPPFLAGS="-I$cross/sqlite" LDFLAGS="-s -L$libraries ${LDFLAGS:-}" \
        NOTICES="/usr/share/doc/libsqlite3-dev/copyright $NOTICES"
    sh "$top/packaging/build.sh" "$2" "$3" binaries
)
