"""What `./run package` asks of Python.

    packages.py sdist DIST
    packages.py binaries FOLDER DIST [PLATFORM]    a wheel and a plain archive of them
"""

import sys
from pathlib import Path
from typing import Optional

import backend

# From npm's name for a platform to its wheel's and its archive's.
PLATFORMS = {
    "win32-x64": ("win_amd64", "windows-x86_64"),
    "darwin-arm64": ("macosx_11_0_arm64", "macos-arm64"),
    "darwin-x64": ("macosx_11_0_x86_64", "macos-x86_64"),
}


def write_archive(binaries: Path, platform_name: str, dist: Path) -> None:
    """It holds the manual too, and the files that the manual's examples use."""
    files = backend.files_in(binaries, backend.RELEASE)
    files[f"{backend.RELEASE}/README.md"] = (backend.TOP / "README.md").read_bytes()
    for part in ("docs", "examples", "sql/demo"):
        files.update(backend.files_in(backend.TOP / part, f"{backend.RELEASE}/{part}"))
    backend.write_zip(dist / f"{backend.RELEASE}-{platform_name}.zip", files)


def pack(binaries: str, dist: str, platform: Optional[str] = None) -> None:
    own = backend.own_platform()
    tag, name = PLATFORMS[platform] if platform else (own, own.replace("_", "-", 1))
    backend.write_wheel(Path(binaries), tag, Path(dist))
    write_archive(Path(binaries), name, Path(dist))


if sys.argv[1] == "sdist":
    backend.build_sdist(sys.argv[2])
else:
    pack(*sys.argv[2:])
