# Installs hosts for the checks, in build/hosts.
# shellcheck shell=sh disable=SC2154 # ./run sets top

hosts=$top/build/hosts

# It may have to compile SQLite, which is much quicker unoptimised.
need_better_sqlite3() {
    need npm c++:g++
    [ ! -d "$hosts/node_modules/better-sqlite3" ] || return 0
    headers=$(dirname "$(dirname "$(node -p process.execPath)")")
    [ -f "$headers/include/node/node.h" ] || need /usr/include/node/node.h:libnode-dev
    npm_config_nodedir=$headers CFLAGS=-O0 CXXFLAGS=-O0 npm install --silent --prefix "$hosts" better-sqlite3@12
}
