"""count_links.py PAGE: prints how many of the files that it links to are there."""

import re
import sys
from pathlib import Path
from urllib.parse import unquote

page = Path(sys.argv[1])
links = set(re.findall("<a href='([^#'][^']*)'", page.read_text(encoding="utf-8")))
print(sum((page.parent / unquote(link)).is_file() for link in links), "of", len(links))
