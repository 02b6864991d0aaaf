# ./run check fuzz [SECONDS [TARGET...]]: libFuzzer, from the seeds in tests/fuzz/seeds.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need clang
need "$(clang -print-resource-dir)/lib/linux/libclang_rt.fuzzer-$(uname -m).a:libclang-rt-dev"
sanitizers=address,undefined
configure fuzz --enable-sanitizers=$sanitizers,fuzzer-no-link CC=clang CFLAGS='-O1 -g1'
make -s -C "$folder" kinds.inc zones.inc >/dev/null
make -s -j"$jobs" -C "$folder" libcore.la libtestcore.la >/dev/null

seconds=${2:-60}
shift $(($# > 1 ? 2 : 1))
[ $# -gt 0 ] || set -- grid submission judge_file csv time zone kernels
for target; do
    clang -O1 -g1 -fsanitize=$sanitizers,fuzzer -fno-sanitize-recover=all -Iext -Itests "tests/fuzz/$target.c" \
        "$folder/.libs/libtestcore.a" "$folder/.libs/libcore.a" -o "$folder/$target"
    mkdir -p "$folder/corpus/$target"
    "$folder/$target" -max_total_time="$seconds" -max_len=1024 -timeout=10 -artifact_prefix="$folder/" \
        "$folder/corpus/$target" "tests/fuzz/seeds/$target" >"$folder/$target.log" 2>&1 ||
        { tail -n 60 "$folder/$target.log" && exit 1; }
    echo "$target: $(tail -n 1 "$folder/$target.log")"
done
