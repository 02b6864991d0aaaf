"""messages.py SOURCE: prints, as entries of a .po file, each message for learners that
translations/ko.po lacks. An entry that no source has is printed too.

A message is a literal that is given to a function which translates, or a run of words in a
template, or any other literal with two words of prose, so that none can be forgotten."""

import ast
import re
import sys
from html.parser import HTMLParser
from pathlib import Path

FOR_LEARNERS = """
    ext/core/*/*.c ext/gradebook/pages/*.[ch] web/wasm/*.c web/src/**/*.ts sql/pages/*.sql
    cli/runner/*.c cli/sources/*.c cli/launcher/*.c cli/system/*/process.c
    cli/sandbox/none.c cli/sandbox/sandbox.c cli/commands/doctor.c cli/commands/entrants.c
    cli/commands/judge.c cli/commands/result_text.c cli/commands/terminal.c"""
FOR_STAFF = re.compile(
    r"""(validate|bounds|cpu|all_headers)\.c | pages/(overview|functions)\.c
      | (hardest|mistakes|spread|students)\.sql""",
    re.X,
)

# These are for staff or for SQL, or are what another program says.
STAYS_ENGLISH = {
    "expected %", ", got %", "the solution", "a template uses the unknown column %s",
    "the assignment is NULL, but every task belongs to one", "a round must end there on every CPU",
    "==> %s (%zu bytes) <==\n", "Traceback (most recent call last):", "Permission denied",
    "FATAL ERROR: *heap out of memory", "RangeError: Maximum call stack size exceeded",
    "SQLite format 3", "gcc clang", "div class='aside'", "nav a", ".verdict, .outdated, button",
}  # fmt: skip

# Commands, patterns and markup.
NOT_PROSE = re.compile(
    r"""^(SELECT|INSERT|CREATE|DROP|SAVEPOINT|ROLLBACK|RELEASE)
      | ^(brew|winget|xcode|import|class|Cannot\ find|min\(|bin\ lib|pyvenv|outdated)
      | [{](tool|windows) | [#]include | \\_ | %\.\w+\ % | \.c\+\+ | \*$ | ^\* | ^[\w -]*-dev$
      | ^('>)?<[a-z/!]""",
    re.X,
)
TWO_WORDS = r"[a-z]{2}[,.:;]? [a-z%']|\b[A-Za-z]%?[a-z] [a-z]{2}"
C_LITERAL = r'"(?:[^"\\\n]|\\.)*"'

# The code just before a literal that is translated, and before one that no reader sees.
TRANSLATED = r"""(?x) \b(WORDS|phrase|translate|button|titled|showProgress
    | (in_words|say|words|work_fail|work_locate)\([^,()]+,
    | page_say\(page,\s*"[^"]*",) \(?\s*\[?$"""
NOT_TOLD = r"""(?x) (Error|assert|pragma\ .*
    | (fail_with_errno|fail_on_path|span_\w+|page_add_\w+)\(.*,) \(?\s*$"""


def joined(code):
    """The compiler joins literals that follow one another, and so does gettext."""
    return "".join(map(ast.literal_eval, re.findall(C_LITERAL, code)))


def catalog(path):
    entries = {}
    for block in path.read_text("utf-8").split("\n\n"):
        found = re.findall(r'^(msg\S+) ((?:".*"\n?)+)', block, re.M)
        parts = {key: joined(text) for key, text in found}
        translation = "" if "fuzzy" in block else parts.get("msgstr", parts.get("msgstr[0]"))
        for key in "msgid", "msgid_plural":
            if parts.get(key):
                entries[parts[key]] = translation
    return entries


def literals(path):
    """Each with the code before it."""
    text = path.read_text("utf-8")
    if path.suffix == ".sql":
        return [("", each) for each in re.findall(r"'([^']*)'", re.sub(r"--.*", "", text))]

    skipped = r"/\*.*?\*/|//[^\n]*|^\#include[^\n]*|'(?:[^'\\\n]|\\.){1,4}'"
    if path.suffix == ".ts":
        skipped += r"|`[^`]*`|/[^/\n ][^/\n]*/[gimx]*[.,;)]"
    tokens = re.finditer(rf"{skipped}|((?:{C_LITERAL}(?:\s|\\\n)*)+)", text, re.S | re.M)
    return [
        (text[max(0, token.start() - 60) : token.start()], joined(token[1]))
        for token in tokens
        if token[1]
    ]


def has_words(text):
    return re.search(r"[A-Za-z]{2}", re.sub(r"%[\d.*]*l*[a-z]|{.*?}", "", text))


def is_template(text):
    return re.search(r"<\w.*>|\{\w+\}", text, re.S) and "%" not in re.sub(r"}%|% ", "", text)


def is_prose(text):
    return re.search(TWO_WORDS, text) and not NOT_PROSE.search(text)


def messages(path):
    for before, text in literals(path):
        if text in STAYS_ENGLISH or not has_words(text):
            continue
        if "pages/" in path.as_posix() and is_template(text):
            if not re.search(r"page_add_\w+\(.*,\s*$", before):
                yield from filter(has_words, map(str.strip, re.split(r"<[^>]*>?|[][\n]", text)))
        elif re.search(TRANSLATED, before) or (is_prose(text) and not re.search(NOT_TOLD, before)):
            yield text


class Page(HTMLParser):
    """As web/src/words.ts reads it."""

    def __init__(self):
        super().__init__()
        self.found, self.translates = [], [True]

    def handle_starttag(self, tag, attributes):
        own = dict(attributes)
        is_exempt = own.get("translate") == "no" or tag == "head"
        self.translates.append(self.translates[-1] and not is_exempt)
        if "aria-label" in own:
            self.found.append(own["aria-label"])

    def handle_endtag(self, tag):
        self.translates.pop()

    def handle_data(self, data):
        if self.translates[-1] and data.strip():
            self.found.append(" ".join(data.split()))


def main():
    top = Path(sys.argv[1])
    found = (path for pattern in FOR_LEARNERS.split() for path in top.glob(pattern))
    paths = sorted(path for path in found if not FOR_STAFF.search(str(path)))
    page = Page()
    page.feed((top / "web/public/index.html").read_text("utf-8"))
    wanted = dict.fromkeys(page.found, "web/public/index.html")
    wanted.update((text, path.relative_to(top)) for path in paths for text in messages(path))

    entries = catalog(top / "translations/ko.po")
    for text, place in wanted.items():
        if not entries.get(text):
            quoted = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
            print(f'#: {place}\nmsgid "{quoted}"\nmsgstr ""\n')
    anywhere = {text for path in [*paths, *top.glob("cli/*/*.c")] for _, text in literals(path)}
    for text in entries.keys() - wanted.keys() - anywhere:
        print(f"# No source has {text!r}")


if __name__ == "__main__":
    main()
