# shellcheck shell=sh
# The manual's examples, and what they show.

# Shells draw and pad their tables differently, no two runs of a program take the same time, and a secret
# seed is new each time.
words_alone() {
    tr -d '\r' | sed -E 's/─|│|┌|┬|┐|├|┼|┤|└|┴|┘|╭|╮|╰|╯|═|╞|╪|╡/ /g; s/[0-9.]+ s +[0-9]+ MiB//
        s/--seed [0-9a-f]{16}//; s/ +/ /g; s/^ //; s/ $//; /^$/d'
}

# examples_in PAGE
examples_in() {
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    sed -n '/^```console/,/^```$/p' "$1" | grep -v '^```'
}

# results_in FILE   Of such examples: all that is not typed.
results_in() {
    grep -vE '^(sqlite>|   \.\.\.>|\$) ' "$1" | words_alone
}
