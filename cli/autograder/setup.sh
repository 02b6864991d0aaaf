#!/bin/bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -eu
cd "$(dirname "$0")"
[ -f autograder.tar.gz ] || cd source

if ! command -v apt-get >/dev/null; then
    echo "This image has no apt-get. Under Configure Autograder, choose Ubuntu as the base image." >&2
    exit 1
fi
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends gcc g++ python3 \
    libseccomp-dev libzip-dev libutf8proc-dev libsqlite3-dev bzip2 ca-certificates curl

# Ubuntu's own Java and Node are too old for what students write at home, so these come from conda-forge.
# Programs must be able to read them, so they cannot be in this folder.
tools=${GRIDPUZZLE_TOOLS:-/opt/gridpuzzle}
if ! command -v micromamba >/dev/null; then
    curl -fsSL -o micromamba.tar.bz2 https://conda.anaconda.org/conda-forge/linux-64/micromamba-2.9.0-0.tar.bz2
    sha256sum --check <<<"8761c382127e6363bd9e0a2451aa3ef90d071a79133f736e2f759a3bf13040dd  micromamba.tar.bz2"
    tar -xjf micromamba.tar.bz2 bin/micromamba
    PATH=$PWD/bin:$PATH
fi
micromamba create --quiet --yes --override-channels -c conda-forge -p "$tools" openjdk=25 nodejs=24
"$tools/bin/javac" --version
"$tools/bin/node" --version
echo "$tools" >tools

rm -rf build && mkdir build
tar -xzf autograder.tar.gz --no-same-owner -C build
cd build
find . -name '*.c' -print0 | xargs -0 -P "$(nproc)" -I FILE gcc -std=c11 -O1 -DNDEBUG -D_GNU_SOURCE -DHAVE_ICONV_OPEN -I. -Iext -Icli -c FILE -o FILE.o
find . -name '*.o' -exec gcc -o ../autograder -Wl,--no-as-needed -lseccomp -lzip -lutf8proc -lsqlite3 -lpthread -lm {} +
chmod go= ..
