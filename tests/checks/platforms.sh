# ./run check platforms: ARM64, x86-64 without AVX2 and Windows, emulated. Needs micromamba.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need qemu-aarch64:qemu-user aarch64-linux-gnu-gcc:gcc-aarch64-linux-gnu wine /usr/lib/wine/wine64:wine64 \
    /usr/aarch64-linux-gnu/include/stdio.h:libc6-dev-arm64-cross x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64
command -v micromamba >/dev/null || { echo "Please install micromamba" >&2 && exit 1; }
shells=$top/build/shells
[ -d "$shells/windows" ] || micromamba create --quiet --yes -p "$shells/windows" --platform win-64 -c conda-forge sqlite

# Debian's ARM64 shell is only unpacked, by an apt with its own state: the system does not change.
arm_apt() {
    apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::status=/dev/null \
        -o Dir::State::lists="$shells/apt/lists" -o Dir::Cache="$shells/apt" "$@"
}
[ -d "$shells/arm64" ] || (
    mkdir -p "$shells/apt/lists/partial"
    cd "$shells/apt" || exit
    arm_apt update
    arm_apt download sqlite3 libsqlite3-0 libsqlite3-dev libreadline8 libtinfo6 zlib1g
    for package in *.deb; do dpkg-deb -x "$package" "$shells/arm64"; done
)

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

build_default
everything sqlite3 >build/everything.txt
[ -s build/everything.txt ]
agrees "x86-64 without AVX2" portable qemu-x86_64 -cpu Nehalem "$(command -v sqlite3)"

build arm64 --host=aarch64-linux-gnu --enable-werror CPPFLAGS="-I$shells/arm64/usr/include"
export QEMU_LD_PREFIX=/usr/aarch64-linux-gnu
agrees ARM64 portable qemu-aarch64 \
    -E LD_LIBRARY_PATH="$shells/arm64/usr/lib/aarch64-linux-gnu:$shells/arm64/lib/aarch64-linux-gnu" \
    "$shells/arm64/usr/bin/sqlite3"
run_tests LOG_COMPILER=qemu-aarch64 check_PROGRAMS="\$(core_tests)" TESTS="\$(core_tests)"

build windows --host=x86_64-w64-mingw32 --enable-werror CPPFLAGS="-I$shells/windows/Library/include"
export WINEPREFIX="$top/build/wine" WINEDEBUG=-all
for kernel in avx2 portable; do
    agrees Windows $kernel env GRIDPUZZLE_KERNEL=$kernel wine "$shells/windows/Library/bin/sqlite3.exe"
done
