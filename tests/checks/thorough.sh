# ./run check thorough: the tests, the analyser and the sanitizers, without the samples that keep them quick.
# shellcheck shell=sh

need clang /usr/include/c++/v1:libc++-dev /usr/share/doc/libc++abi-dev:libc++abi-dev
export THOROUGH=1
./run test
./run lint
./run check sanitizers
