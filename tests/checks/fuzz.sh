# ./run check fuzz [SECONDS [TARGET...]]: libFuzzer, from the seeds in tests/fuzz/seeds.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need clang
need "$(clang -print-resource-dir)/lib/linux/libclang_rt.fuzzer-$(uname -m).a:libclang-rt-dev"
sanitizers=address,undefined
configure fuzz --enable-sanitizers=$sanitizers,fuzzer-no-link CC=clang CFLAGS='-O1 -g1'
make -s -C "$folder" kinds.inc korean.inc zones.inc built_in_files.inc >/dev/null
make -s -j"$jobs" -C "$folder" libcore.la libtestcore.la >/dev/null

# The command's code that reads students' files.
reading_hand_ins="-Icli -I$folder -D_GNU_SOURCE -DSQLITE_CORE -DSEPARATE_ALLOCATIONS cli/sources/*.c cli/launcher/launcher.c
    $(printf 'cli/runner/%s.c ' built_in habits input_files java_classes language notebook source tokens)
    $(printf 'cli/system/%s.c ' console disk normal_form posix/console posix/linux posix/paths) -lzip -lutf8proc -lsqlite3"

seconds=${2:-60}
shift $(($# > 1 ? 2 : 1))
[ $# -gt 0 ] || set -- grid submission judge_file csv time zone kernels hand_in
for target; do
    more=
    [ "$target" != hand_in ] || more=$reading_hand_ins
    # shellcheck disable=SC2086 # a list of words
    clang -O1 -g1 -fsanitize=$sanitizers,fuzzer -fno-sanitize-recover=all -Iext -Itests "tests/fuzz/$target.c" $more \
        "$folder/.libs/libtestcore.a" "$folder/.libs/libcore.a" -o "$folder/$target"
    mkdir -p "$folder/corpus/$target"
    "$folder/$target" -max_total_time="$seconds" -max_len=1024 -timeout=10 -artifact_prefix="$folder/" \
        "$folder/corpus/$target" "tests/fuzz/seeds/$target" >"$folder/$target.log" 2>&1 ||
        { tail -n 60 "$folder/$target.log" && exit 1; }
    echo "$target: $(tail -n 1 "$folder/$target.log")"
done
