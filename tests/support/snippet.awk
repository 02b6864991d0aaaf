# Prints the first code block under a heading of a Markdown page.
/^```/ { if (inside) exit; inside = found; next }
inside { print }
/^#+ / { sub(/^#+ /, ""); found = $0 == heading }
