# ./run check platforms [NAME...]: other CPUs and systems, emulated. Windows and macOS need micromamba.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

shells=$top/build/shells

# Prints what tests/data/everything.sql gives with the module in $folder, in this sqlite3 shell.
everything() {
    "$@" -batch -bail -cmd ".load ./$folder/gridpuzzle" <tests/data/everything.sql >"$folder/printed.txt"
    tr -d '\r' <"$folder/printed.txt"
}

# agrees NAME KERNEL_NAME SHELL...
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
    build "$1" --host="$2" --disable-command --enable-werror --enable-assertions CPPFLAGS="-I$shells/$1/usr/include"

    export QEMU_LD_PREFIX="/usr/$2"
    agrees "$1" portable "$3" -E LD_LIBRARY_PATH="$shells/$1/usr/lib/$2:$shells/$1/lib/$2" \
        "$shells/$1/usr/bin/sqlite3"
    run_tests LOG_COMPILER="$3" check_PROGRAMS="\$(core_programs)" TESTS="\$(core_programs)"
}

check_windows() {
    ./run check windows all
    for kernel in avx2 portable; do
        WINDOWS=$top/build/windows GRIDPUZZLE_KERNEL=$kernel folder=build/windows/built/lib \
            agrees Windows $kernel tests/support/wine sqlite3
    done
}

# Nothing here can run it. So this shows only that it builds, and needs nothing that a Mac lacks.
check_macos() {
    . packaging/cross.sh
    need llvm-objdump:llvm
    for mac in darwin-arm64 darwin-x64; do
        WERROR=1 cross_build $mac "$top" build/$mac
        [ "$(llvm-objdump --macho --dylibs-used build/$mac/gridpuzzle build/$mac/lib/gridpuzzle.dylib |
            grep -o '^.[/][^ ]*' | sort -u | xargs)" = "/usr/lib/libSystem.B.dylib /usr/lib/libiconv.2.dylib" ]
        echo "$mac: built and linked, and not run"
    done
}

# Linux can run the code for a POSIX system of which nothing else is known.
check_posix() {
    need_for_tests
    build posix --build="$(uname -m)-unknown-gnu" --enable-werror --enable-assertions
    run_tests check_PROGRAMS= TESTS="tests/cli/plain_habits.test tests/cli/plain_bad_programs.test tests/cli/deep_stacks.test"
}

check_without_avx2() {
    need qemu-x86_64:qemu-user
    build_default
    agrees "x86-64 without AVX2" portable qemu-x86_64 -cpu Nehalem "$(command -v sqlite3)"
}

build_default
everything sqlite3 >build/everything.txt

shift
[ $# -gt 0 ] || set -- sse2 arm64 armhf s390x posix windows macos
for platform; do
    case $platform in
    sse2) check_without_avx2 ;;
    arm64) check_linux arm64 aarch64-linux-gnu qemu-aarch64 ;;
    armhf) check_linux armhf arm-linux-gnueabihf qemu-arm ;; # 32 bits
    s390x) check_linux s390x s390x-linux-gnu qemu-s390x ;;   # big-endian
    posix | windows | macos) "check_$platform" ;;
    *) echo "$platform is not sse2, arm64, armhf, s390x, posix, windows or macos" >&2 && exit 2 ;;
    esac
done
