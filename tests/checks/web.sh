# ./run check web [NAME...]: does the web page's three jobs in headless Chromium.
# It leaves a picture of each view in build/web/seen.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need "${CHROMIUM:=chromium}:chromium" /usr/share/fonts/truetype/dejavu:fonts-dejavu-core /usr/share/fonts/truetype/nanum:fonts-nanum
need_languages cpp py js
build_command
. web/build.sh
# shellcheck disable=SC2119 # it offers no downloads
build_site

mkdir -p build/web/seen && : >build/web/address
node "$(web_script web/serve.ts)" build/site 0 >build/web/address &
server=$!
trap 'kill $server' EXIT
until [ -s build/web/address ]; do
    kill -0 $server
    sleep 0.1
done

SITE=$(sed 's/^Open //' build/web/address) CHROMIUM=$(command -v "$CHROMIUM")
export SITE CHROMIUM SEEN=build/web/seen COMMAND=bin/gridpuzzle

# The page times programs by the clock, so at most one file of tests runs for each core.
shift
[ $# -gt 0 ] || set -- judge agreement screens words drafts explore sql
rm -f build/web/*.tap
# shellcheck disable=SC2016 # the inner shell expands them
for name; do echo "$(web_script "tests/web/$name.js")" "build/web/$name.tap"; done |
    xargs -P "$jobs" -n 2 sh -c 'node --test-reporter=tap "$0" >"$1"' || failed=1
for name; do
    sed -n '/^not ok/,/^  [.][.][.]/p' "build/web/$name.tap"
    echo "$name: $(grep -c '^ok' "build/web/$name.tap") passed"
    grep '^# [0-9]' "build/web/$name.tap" || true
done
[ -z "${failed:-}" ]
