# ./run check thorough: the tests, the analyser and the sanitizers, without the samples that keep them quick.
# shellcheck shell=sh

export THOROUGH=1
./run test
./run lint
./run check sanitizers
