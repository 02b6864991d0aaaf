# Builds with every library linked in: for Linux, and with MinGW and zig for Windows and macOS. What it fetches stays in build/cross.
# shellcheck shell=sh disable=SC2154 # ./run sets top

cross=$top/build/cross

# fetch_source NAME   Into ./NAME. A mirror may list a version that it no longer has, so each is tried.
fetch_source() {
    name=$1
    set -- -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$PWD/sources" \
        -o Dir::State::lists="$PWD/lists" -o Dir::Cache="$PWD"
    [ -e updated ] || apt-get "$@" update >updated || true # a repository with no sources does no harm
    for version in $(apt-cache "$@" showsrc "$name" | sed -n 's/^Version: //p' | sort -ruV); do
        ! apt-get "$@" source "$name=$version" || { mv "$name"-*/ "$name" && return; }
    done
    return 1
}

# Only the source of the command's libraries can be built for another system. An apt with its own state
# fetches Debian's, so the system does not change.
need_library_sources() (
    [ ! -f "$cross/source/sqlite3/sqlite3.c" ] || [ ! -d "$cross/source/libzip" ] || return 0
    need dpkg-source:dpkg-dev xz:xz-utils bzip2 tclsh:tcl
    rm -rf "$cross/source" && mkdir -p "$cross/source/lists/partial" "$cross/source/sources"
    cd "$cross/source" || exit
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*; do
        [ ! -f "$list" ] || sed 's/^deb /deb-src /; s/^Types: .*/Types: deb-src/' "$list" >"sources/${list##*/}"
    done

    { fetch_source zlib && fetch_source libzip && fetch_source utf8proc && fetch_source sqlite3 &&
        cd sqlite3 && ./configure && make sqlite3.c; } >log 2>&1 || { tail -n 20 "$cross/source/log" >&2 && exit 1; }
)

# build_library NAME ARGUMENT...   In the current folder, with $CC and $AR. A check that wants speed sets LIBRARY_CFLAGS.
build_library() {
    name=$1
    shift
    [ ! -f "lib$name.a" ] || return 0
    # shellcheck disable=SC2086 # a list of words
    $CC -w "${LIBRARY_CFLAGS:--O2}" $CPPFLAGS -c "$@"
    $AR crs "lib$name.a" ./*.o && rm ./*.o
}

# build_libzip SYSTEM   Likewise, for CMake's name of a system. It gets no method but deflate, and no passwords.
build_libzip() {
    [ ! -f libzip.a ] || return 0
    need cmake
    # shellcheck disable=SC2046 # a list of words
    { cmake -S "$cross/source/libzip" -B zip -DCMAKE_SYSTEM_NAME="$1" -DCMAKE_C_FLAGS="-w ${LIBRARY_CFLAGS:--O2}" \
        -DZLIB_INCLUDE_DIR="$cross/source/zlib" -DZLIB_LIBRARY="$PWD/libz.a" \
        $(printf -- '-DBUILD_%s=OFF ' SHARED_LIBS TOOLS REGRESS EXAMPLES DOC) \
        $(printf -- '-DENABLE_%s=OFF ' COMMONCRYPTO GNUTLS MBEDTLS OPENSSL WINDOWS_CRYPTO BZIP2 LZMA ZSTD) &&
        make -j"$jobs" -C zip && $AR crs libzip.a $(find zip/lib -name '*.o' -o -name '*.obj') && cp zip/zipconf.h .
    } >zip.log 2>&1 || { tail -n 20 zip.log >&2 && exit 1; }
}

# build_libraries FOLDER SYSTEM
build_libraries() (
    mkdir -p "$1" && cd "$1" || exit
    source=$cross/source
    build_library sqlite3 -DSQLITE_OMIT_LOAD_EXTENSION "$source/sqlite3/sqlite3.c"
    build_library utf8proc -DUTF8PROC_STATIC "$source/utf8proc/utf8proc.c"

    # Unless it is a macro, zlib hides fdopen on a Mac, as for Mac OS 9.
    build_library z -Dfdopen=fdopen "$source"/zlib/inf*.c "$source/zlib/deflate.c" "$source/zlib/trees.c" \
        "$source/zlib/adler32.c" "$source/zlib/crc32.c" "$source/zlib/zutil.c"
    build_libzip "$2"
)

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
    need_library_sources
    case $1 in
    win32-x64) use_mingw && system=Windows ;;
    darwin-arm64) use_zig aarch64 && system=Generic ;;
    darwin-x64) use_zig x86_64 && system=Generic ;;
    *) export CC=cc AR=ar system=Linux NOTICES='' ;;
    esac
    libraries=$cross/$1${LIBRARY_CFLAGS:-}
    CPPFLAGS=$(printf -- "-isystem$cross/source/%s " sqlite3 zlib utf8proc libzip/lib)-I$libraries
    export CPPFLAGS ZIP_LIBS=-lz
    build_libraries "$libraries" "$system"

    export ac_tool_warned=yes # that tools such as `file` are the build machine's own
    export LDFLAGS="-s -L$libraries ${LDFLAGS:-}"
    for package in libutf8proc-dev libzip-dev zlib1g-dev libsqlite3-dev; do export NOTICES="/usr/share/doc/$package/copyright $NOTICES"; done
    sh "$top/packaging/build.sh" "$2" "$3" binaries
)
