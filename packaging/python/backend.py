"""The build backend, as PEP 517 has it: a wheel and an sdist, round the Autotools build.

It needs only the standard library, so pip builds with no network and nothing else installed.
"""

import base64
import hashlib
import io
import json
import platform
import subprocess
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path
from typing import Dict

HERE = Path(__file__).resolve().parent
TOP = HERE.parent.parent
PROJECT = json.loads((TOP / "package.json").read_text(encoding="utf-8"))
RELEASE = f"{PROJECT['name']}-{PROJECT['version']}"

ENTRY_POINTS = """[datasette]
gridpuzzle = gridpuzzle.datasette_plugin

[sqlite_utils]
gridpuzzle = gridpuzzle.sqlite_utils_plugin
"""


def build(goal: str, folder: Path) -> Path:
    """Runs packaging/build.sh, and returns the file that it leaves in the empty folder."""
    script = TOP / "packaging" / "build.sh"
    if subprocess.run(["sh", str(script), str(TOP), str(folder), goal]).returncode:
        raise SystemExit("gridpuzzle did not build; the lines above say why")
    return next(folder.iterdir())


def metadata() -> bytes:
    fields = {
        "Metadata-Version": "2.1",
        "Name": PROJECT["name"],
        "Version": PROJECT["version"],
        "Summary": PROJECT["description"],
        "Requires-Python": ">=3.6",
        "Classifier": "Typing :: Typed",
        "Description-Content-Type": "text/markdown",
    }
    head = "".join(f"{name}: {value}\n" for name, value in fields.items())
    return head.encode() + b"\n" + (TOP / "README.md").read_bytes()


def tag() -> str:
    """The module uses nothing of Python's, so it depends on the platform alone."""
    name = sysconfig.get_platform().replace("universal2", platform.machine())
    return "py3-none-" + name.replace("-", "_").replace(".", "_")


def record(files: Dict[str, bytes], own_name: str) -> bytes:
    lines = []
    for name, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        lines.append(f"{name},sha256={digest},{len(content)}\n")
    return "".join(lines + [f"{own_name},,\n"]).encode()


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    sources = sorted(path for path in (HERE / "gridpuzzle").iterdir() if path.is_file())
    files = {f"gridpuzzle/{path.name}": path.read_bytes() for path in sources}
    with tempfile.TemporaryDirectory() as folder:
        module = build("module", Path(folder))
        files[f"gridpuzzle/lib/{module.name}"] = module.read_bytes()

    info = f"{RELEASE}.dist-info"
    layout = f"Wheel-Version: 1.0\nGenerator: {RELEASE}\nRoot-Is-Purelib: false\nTag: {tag()}\n"
    files[f"{info}/METADATA"] = metadata()
    files[f"{info}/WHEEL"] = layout.encode()
    files[f"{info}/entry_points.txt"] = ENTRY_POINTS.encode()
    files[f"{info}/RECORD"] = record(files, f"{info}/RECORD")

    wheel = Path(wheel_directory, f"{RELEASE}-{tag()}.whl")
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return wheel.name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    """The tarball of `make dist`, with the metadata added. So it builds without Autotools."""
    sdist = Path(sdist_directory, f"{RELEASE}.tar.gz")
    with tempfile.TemporaryDirectory() as folder:
        tarball = build("tarball", Path(folder))
        with tarfile.open(tarball) as source, tarfile.open(sdist, "w:gz") as archive:
            for member in source:
                archive.addfile(member, source.extractfile(member))

            info = source.getmember(f"{RELEASE}/package.json")
            info.name, info.size = f"{RELEASE}/PKG-INFO", len(metadata())
            archive.addfile(info, io.BytesIO(metadata()))
    return sdist.name
