# Turns a .po file into rows of C: {"English", "translated"}, since its strings are C's already.
# The language must have one plural form, which then serves both of the English ones.

function forget_entry() {
    split("", text)
    text["msgid"] = text["msgstr"] = ""
    is_fuzzy = 0
}

function write_entry() {
    if (!is_fuzzy && text["msgid"] ~ /[^"]/ && text["msgstr"] ~ /[^"]/) {
        print "{" text["msgid"] ", " text["msgstr"] "},"
        if ("msgid_plural" in text) print "{" text["msgid_plural"] ", " text["msgstr"] "},"
    }
    forget_entry()
}

BEGIN { forget_entry() }
{ sub(/\r$/, "") }
/^$/ { write_entry() }
/^#,.*fuzzy/ { is_fuzzy = 1 }
/^msg/ { key = $1; sub(/\[0\]/, "", key); sub(/^[^"]*/, "") }
/^"/ { text[key] = text[key] $0 }
END { write_entry() }
