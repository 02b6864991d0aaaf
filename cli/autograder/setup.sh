#!/bin/bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -eu
cd "$(dirname "$0")"
[ -f autograder.tar.gz ] || cd source

missing=()
for package in gcc g++ default-jdk-headless python3 nodejs \
    libseccomp-dev libzip-dev libutf8proc-dev libsqlite3-dev; do
    dpkg-query -W -f '${Status}' $package 2>/dev/null | grep -q ' installed' || missing+=("$package")
done
if [ ${#missing[@]} != 0 ]; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
fi

rm -rf build && mkdir build
tar -xzf autograder.tar.gz --no-same-owner -C build
cd build
find . -name '*.c' -print0 | xargs -0 -P "$(nproc)" -I FILE gcc -std=c11 -O1 -DNDEBUG -D_GNU_SOURCE -DHAVE_ICONV_OPEN -I. -Iext -Icli -c FILE -o FILE.o
find . -name '*.o' -exec gcc -o ../autograder -Wl,--no-as-needed -lseccomp -lzip -lutf8proc -lsqlite3 -lpthread -lm {} +
chmod go= ..
