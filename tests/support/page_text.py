"""Prints the text of the page on stdin, and complains of anything that a page must not hold."""

import sys
from html.parser import HTMLParser

EMPTY = {"meta", "br"}
ELEMENTS = set(
    """html head title style body h1 h2 h3 h4 p ul ol li a section pre code b bdi span div details
    summary table tr th td svg defs g path use text rect circle""".split()
)


class Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = []

    def handle_startendtag(self, tag, attributes):
        if tag not in ELEMENTS | EMPTY:
            print(f"FAULT: the element {tag}")
        for name, value in attributes:
            is_link = name.endswith(("href", "src")) and not value.startswith("#")
            if is_link and tag == "a" and value.startswith("feedback/"):
                print(end=f"({value})")
                continue
            if is_link or name.startswith("on"):
                print(f"FAULT: the attribute {name}")

    def handle_starttag(self, tag, attributes):
        self.handle_startendtag(tag, attributes)
        if tag == "br":
            print(end=" ")
        if tag not in EMPTY:
            self.open.append(tag)

    def handle_endtag(self, tag):
        if not self.open or self.open.pop() != tag:
            print(f"FAULT: a stray end of {tag}")
        if tag in ("td", "th"):
            print(end=" | ")

    def handle_data(self, text):
        if "style" not in self.open:
            print(end=text)


sys.stdout.reconfigure(encoding="utf-8")
reader = Reader()
reader.feed(sys.stdin.buffer.read().decode("utf-8"))
if reader.open:
    print(f"FAULT: {reader.open[-1]} is never closed")
