# ./run check platforms: ARM64, x86-64 without AVX2 and Windows, emulated. Needs micromamba.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need qemu-aarch64:qemu-user aarch64-linux-gnu-gcc:gcc-aarch64-linux-gnu wine /usr/lib/wine/wine64:wine64 \
    /usr/aarch64-linux-gnu/include/stdio.h:libc6-dev-arm64-cross x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64
command -v micromamba >/dev/null || { echo "Please install micromamba" >&2 && exit 1; }
shells=$top/build/shells
for platform in linux-aarch64 win-64; do
    [ -d "$shells/$platform" ] ||
        micromamba create --quiet --yes -p "$shells/$platform" --platform $platform -c conda-forge sqlite
done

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

build arm64 --host=aarch64-linux-gnu --enable-werror CPPFLAGS="-I$shells/linux-aarch64/include"
export QEMU_LD_PREFIX=/usr/aarch64-linux-gnu
agrees ARM64 portable qemu-aarch64 "$shells/linux-aarch64/bin/sqlite3"
run_tests LOG_COMPILER=qemu-aarch64 check_PROGRAMS="\$(core_tests)" TESTS="\$(core_tests)"

build windows --host=x86_64-w64-mingw32 --enable-werror CPPFLAGS="-I$shells/win-64/Library/include"
export WINEPREFIX="$top/build/wine" WINEDEBUG=-all
for kernel in avx2 portable; do
    agrees Windows $kernel env GRIDPUZZLE_KERNEL=$kernel wine "$shells/win-64/Library/bin/sqlite3.exe"
done
