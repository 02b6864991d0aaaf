# ./run check platforms [NAME...]: other CPUs and Windows, emulated. Windows needs micromamba.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

shells=$top/build/shells

# Prints what tests/data/everything.sql gives with the module in $folder, in this sqlite3 shell.
everything() {
    "$@" -batch -bail -cmd ".load ./$folder/gridpuzzle" <tests/data/everything.sql | tr -d '\r'
}

# agrees NAME KERNEL SHELL...
agrees() {
    name=$1 kernel=$2
    shift 2
    "$@" :memory: ".load ./$folder/gridpuzzle" 'SELECT gridpuzzle_debug()' | grep -q "kernel: $kernel"
    everything "$@" | diff build/everything.txt -
    echo "$name, $kernel kernels: the same $(wc -l <build/everything.txt) lines of results"
}

# Unpacks Debian's shell for an architecture, by an apt with its own state: the system does not change.
unpack_shell() (
    mkdir -p "$shells/apt-$1/lists/partial"
    cd "$shells/apt-$1" || exit
    for action in update "download sqlite3 libsqlite3-0 libsqlite3-dev libreadline8 libtinfo6 zlib1g"; do
        # shellcheck disable=SC2086 # a list of words
        apt-get -qq -o APT::Architecture="$1" -o APT::Architectures="$1" -o Dir::State::status=/dev/null \
            -o Dir::State::lists="$PWD/lists" -o Dir::Cache="$PWD" $action
    done
    for package in *.deb; do dpkg-deb -x "$package" "$shells/$1"; done
)

# check_linux DEBIAN-ARCHITECTURE TRIPLET EMULATOR
check_linux() {
    need "$3:qemu-user" "$2-gcc:gcc-$2" "/usr/$2/include/stdio.h:libc6-dev-$1-cross"
    [ -d "$shells/$1" ] || unpack_shell "$1"
    build "$1" --host="$2" --enable-werror --enable-assertions CPPFLAGS="-I$shells/$1/usr/include"

    export QEMU_LD_PREFIX="/usr/$2"
    agrees "$1" portable "$3" -E LD_LIBRARY_PATH="$shells/$1/usr/lib/$2:$shells/$1/lib/$2" \
        "$shells/$1/usr/bin/sqlite3"
    run_tests LOG_COMPILER="$3" check_PROGRAMS="\$(core_programs)" TESTS="\$(core_programs)"
}

check_windows() {
    need wine /usr/lib/wine/wine64:wine64 x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64
    command -v micromamba >/dev/null || { echo "Please install micromamba" >&2 && exit 1; }
    [ -d "$shells/windows" ] || micromamba create --quiet --yes -p "$shells/windows" --platform win-64 -c conda-forge sqlite
    build windows --host=x86_64-w64-mingw32 --enable-werror CPPFLAGS="-I$shells/windows/Library/include"

    export WINEPREFIX="$top/build/wine" WINEDEBUG=-all
    for kernel in avx2 portable; do
        agrees Windows $kernel env GRIDPUZZLE_KERNEL=$kernel wine "$shells/windows/Library/bin/sqlite3.exe"
    done
}

check_without_avx2() {
    need qemu-x86_64:qemu-user
    build_default
    agrees "x86-64 without AVX2" portable qemu-x86_64 -cpu Nehalem "$(command -v sqlite3)"
}

build_default
everything sqlite3 >build/everything.txt
[ -s build/everything.txt ]

shift
[ $# -gt 0 ] || set -- sse2 arm64 armhf s390x windows
for platform; do
    case $platform in
    sse2) check_without_avx2 ;;
    arm64) check_linux arm64 aarch64-linux-gnu qemu-aarch64 ;;
    armhf) check_linux armhf arm-linux-gnueabihf qemu-arm ;; # 32 bits
    s390x) check_linux s390x s390x-linux-gnu qemu-s390x ;;   # big-endian
    windows) check_windows ;;
    *) echo "$platform is not sse2, arm64, armhf, s390x or windows" >&2 && exit 2 ;;
    esac
done
