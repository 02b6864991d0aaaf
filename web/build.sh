# Builds the web page in build/site. Clang makes its WebAssembly, and esbuild its scripts.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

. packaging/cross.sh

need_web_packages() {
    need npm
    cmp -s web/package-lock.json web/node_modules/installed.json ||
        (cd web && npm ci --silent --no-audit >&2 && cp package-lock.json node_modules/installed.json)
}

build_wasm() (
    need clang wasm-ld:lld llvm-ar:llvm /usr/include/wasm32-wasi:wasi-libc /usr/share/zoneinfo/tzdata.zi:tzdata
    need "$(clang -print-resource-dir)/lib/wasi:libclang-rt-dev-wasm32"
    need_library_sources
    clang="clang --target=wasm32-wasi" sqlite=$cross/source/sqlite3

    mkdir -p "$cross/wasm32"
    (cd "$cross/wasm32" && CC=$clang AR=llvm-ar CPPFLAGS='' LIBRARY_CFLAGS=-Os build_library sqlite3 "$sqlite/sqlite3.c" \
        -DSQLITE_OS_OTHER -DSQLITE_THREADSAFE=0 -DSQLITE_TEMP_STORE=3 -DSQLITE_OMIT_LOAD_EXTENSION -DSQLITE_ENABLE_MATH_FUNCTIONS)
    configure web --host=wasm32-wasi --disable-command CC="$clang" AR=llvm-ar RANLIB=llvm-ranlib NM=llvm-nm CFLAGS=-O2 \
        CPPFLAGS="-I$sqlite" LDFLAGS="-s -L$cross/wasm32" ZONES=/usr/share/zoneinfo ac_tool_warned=yes
    make -s -j"$jobs" -C "$folder" wasm >/dev/null
)

# build_site [ARCHIVE...]
build_site() {
    [ -d build/site ] || echo "Building the web page, which takes a few minutes the first time..." >&2
    build_wasm
    need_web_packages
    node "$(web_script web/bundle.ts)" build/web/gridpuzzle.wasm build/site "$@"
}

# web_script FILE   Prints the path of a copy that Node can run: with no types, and near the packages.
web_script() {
    script=web/node_modules/.scripts/$(basename "$1").mjs
    web/node_modules/.bin/esbuild "./$1" --bundle --platform=node --format=esm --packages=external \
        --log-level=warning --outfile="$script"
    echo "$script"
}
