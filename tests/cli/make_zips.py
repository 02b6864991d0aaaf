"""Writes the zips of projects.test in the current folder."""

import io
import struct
import zipfile
from pathlib import Path


def zipped(files, method=zipfile.ZIP_DEFLATED):
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return made.getvalue()


def claiming(size):
    """A small zip whose one file claims to be that long."""
    data = zipped({"main.py": "print(1)"})
    at = data.index(b"PK\1\2") + 24
    return data[:at] + struct.pack("<I", size) + data[at + 4:]


link = zipfile.ZipInfo("link.py")
link.external_attr = 0o120777 << 16
korean = zipped({
    "XXXX/": "",
    "XXXX/main.py": "import beam; print(beam.N)",
    "XXXX\\beam.py": "N = 1",
    "__MACOSX/XXXX/._main.py": "\0",
}).replace(b"XXXX", "과제".encode("cp949"))

Path("korean.zip").write_bytes(korean)
Path("hostile.zip").write_bytes(zipped({"../../etc/up.py": "print(1)", link: "/etc/passwd"}))
Path("crowded.zip").write_bytes(zipped(dict.fromkeys(map(str, range(50001)), ""), 0))
Path("course.zip").write_bytes(zipped({
    "bomb.zip": claiming(600 << 20),
    "cut.zip": korean[:-30],
    "deep.zip": zipped({"deeper.zip": korean}),
    "flipped.zip": zipped({"main.py": "print(1)"}, 0).replace(b"print(1)", b"print(2)"),
    "kim.zip": korean,
}))
