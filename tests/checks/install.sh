# ./run check install: distcheck, then each way to install, with the source gone.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need c++:g++ python3
build_command
make -s -j"$jobs" -C "$folder" distcheck >"$folder/distcheck.out" 2>&1 ||
    { tail -n 60 "$folder/distcheck.out" && exit 1; }

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
prefix=$scratch/prefix

# Installs from $scratch/source, and uses the result once that is deleted.
try_install() (
    cd "$scratch/source" || exit
    ./configure --quiet --prefix="$prefix"
    make -s -j"$jobs" install >/dev/null
    make -s uninstall >/dev/null
    [ -z "$(find "$prefix" ! -type d)" ]
    make -s install >/dev/null
    cd "$scratch" && rm -rf source

    [ "$(cd "$prefix" && find . ! -type d | LC_ALL=C sort | xargs)" = \
        "./bin/gridpuzzle ./include/gridpuzzle.h ./lib/gridpuzzle.so ./lib/libgridpuzzle.a ./share/man/man1/gridpuzzle.1" ]
    "$prefix/bin/gridpuzzle" judge laser "$top/examples/laser/right.c" >/dev/null
    [ "$(sqlite3 -init /dev/null -batch :memory: ".load $prefix/lib/gridpuzzle" \
        "SELECT laser_mirrors('C./.C'), puzzle_verdict('tree_cut', 'XY', 0, 'RF'), gradebook_init()")" = "1|correct|2" ]
    [ "$(nm -g --defined-only "$prefix/lib/libgridpuzzle.a" | awk 'NF == 3 { print $3 }')" = sqlite3_gridpuzzle_init ]

    awk -v heading="Linking statically" -f "$top/tests/support/snippet.awk" "$top/docs/install.md" >example.c
    for compiler in cc c++; do
        $compiler -Wall -Werror example.c -I"$prefix/include" -L"$prefix/lib" -lgridpuzzle -lsqlite3 -o example
        [ "$(./example)" = 1 ]
    done
    rm -rf "$prefix"
)

mkdir "$scratch/source"
tar -xzf "$folder"/gridpuzzle-*.tar.gz -C "$scratch/source" --strip-components=1
try_install
echo "install: the tarball works"

if [ -e .git ]; then
    git clone --quiet . "$scratch/source"
    (cd "$scratch/source" && autoreconf -i >/dev/null 2>&1)
    try_install
    echo "install: a clone works"
    . tests/checks/packages.sh
fi
