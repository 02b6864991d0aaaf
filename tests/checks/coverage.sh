# ./run check coverage: the lines and branches of ext/ that the tests reach.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need clang llvm-cov:llvm
need "$(clang -print-resource-dir)/lib/linux/libclang_rt.profile-$(uname -m).a:libclang-rt-dev"
export SUPERVISOR_CC=clang
build coverage 'CC=clang -fprofile-instr-generate -fcoverage-mapping' CFLAGS=-O1
rm -rf "$folder/profiles"
export LLVM_PROFILE_FILE="$top/$folder/profiles/%m.profraw"
run_tests

llvm-profdata merge -o "$folder/all.profdata" "$folder"/profiles/*.profraw
llvm-cov show -show-instantiations=false -show-branches=count -instr-profile "$folder/all.profdata" "$folder/gridpuzzle.so" ext >"$folder/lines.txt"
llvm-cov report -show-region-summary=false -instr-profile "$folder/all.profdata" "$folder/gridpuzzle.so" ext
echo "Line by line: $folder/lines.txt"
