"""The build backend, as PEP 517 has it: a wheel and an sdist, round the Autotools build.

It needs only the standard library, so pip builds with no network and nothing else installed.
"""

import base64
import hashlib
import io
import json
import platform
import shutil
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

ENTRY_POINTS = """[console_scripts]
gridpuzzle = gridpuzzle.__main__:main

[datasette]
gridpuzzle = gridpuzzle.datasette_plugin

[sqlite_utils]
gridpuzzle = gridpuzzle.sqlite_utils_plugin
"""


def build(goal: str, folder: Path) -> None:
    if not shutil.which("sh"):
        raise SystemExit("building gridpuzzle needs sh, make and a C compiler; install its wheel")
    script = TOP / "packaging" / "build.sh"
    if subprocess.run(["sh", str(script), str(TOP), str(folder), goal]).returncode:
        raise SystemExit("gridpuzzle did not build; the lines above say why")


def files_in(folder: Path, prefix: str) -> Dict[str, bytes]:
    """All that is below a folder, by the name that each gets in a package."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {
        f"{prefix}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in paths
        if "__pycache__" not in path.parts
    }


def write_zip(path: Path, files: Dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            is_command = name.endswith(("/gridpuzzle", "/gridpuzzle.exe"))
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if is_command else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)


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


def own_platform() -> str:
    name = sysconfig.get_platform().replace("universal2", platform.machine())
    return name.replace("-", "_").replace(".", "_")


def record(files: Dict[str, bytes], own_name: str) -> bytes:
    lines = []
    for name, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        lines.append(f"{name},sha256={digest},{len(content)}\n")
    return "".join(lines + [f"{own_name},,\n"]).encode()


def write_wheel(binaries: Path, platform_tag: str, folder: Path) -> str:
    """The binaries use nothing of Python's, so they depend on the platform alone."""
    tag = f"py3-none-{platform_tag}"
    files = {**files_in(HERE / "gridpuzzle", "gridpuzzle"), **files_in(binaries, "gridpuzzle")}

    info = f"{RELEASE}.dist-info"
    layout = f"Wheel-Version: 1.0\nGenerator: {RELEASE}\nRoot-Is-Purelib: false\nTag: {tag}\n"
    files[f"{info}/METADATA"] = metadata()
    files[f"{info}/WHEEL"] = layout.encode()
    files[f"{info}/entry_points.txt"] = ENTRY_POINTS.encode()
    files[f"{info}/RECORD"] = record(files, f"{info}/RECORD")

    wheel = folder / f"{RELEASE}-{tag}.whl"
    write_zip(wheel, files)
    return wheel.name


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    with tempfile.TemporaryDirectory() as folder:
        build("binaries", Path(folder))
        return write_wheel(Path(folder), own_platform(), Path(wheel_directory))


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    """The tarball of `make dist`, with the metadata added. So it builds without Autotools."""
    sdist = Path(sdist_directory, f"{RELEASE}.tar.gz")
    with tempfile.TemporaryDirectory() as folder:
        build("tarball", Path(folder))
        tarball = Path(folder, sdist.name)
        with tarfile.open(tarball) as source, tarfile.open(sdist, "w:gz") as archive:
            for member in source:
                archive.addfile(member, source.extractfile(member))

            info = source.getmember(f"{RELEASE}/package.json")
            info.name, info.size = f"{RELEASE}/PKG-INFO", len(metadata())
            archive.addfile(info, io.BytesIO(metadata()))
    return sdist.name
