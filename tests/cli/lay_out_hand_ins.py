"""Writes each case of tests/data/hand-ins.jsonl into a folder of its name, and prints that name."""
import io
import json
import sys
import zipfile
from pathlib import Path

source = Path(sys.argv[1])
examples = {"@wrong.py": "wrong_visited.py"}


def content_of(value):
    if isinstance(value, dict):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name, inner in value["zip"].items():
                archive.writestr(name, content_of(inner))
        return packed.getvalue()
    if value.startswith("@"):
        return (source / "examples/tree_cut" / examples.get(value, value[1:])).read_bytes()
    return value.encode()


for line in (source / "tests/data/hand-ins.jsonl").read_text("utf-8").splitlines():
    case = json.loads(line)
    files = {f"downloads/{name}": content_of(value) for name, value in case["files"].items()}
    expected = case.get("points", {})
    texts = {
        "setting.csv": f"key,value\ntime_zone,{case.get('zone', 'Asia/Seoul')}\n"
                       f"date_order,{case.get('date_order', 'mdy')}\n",
        "student.csv": case["roster"],
        "assignment.csv": f"id,due_at,policy\nweek1,2026-03-16,{case.get('policy', 'best')}\n",
        "exercise.csv": "id,assignment,kind,points,seed\ncode,week1,tree_cut,10,acorn\n",
        "path": case.get("path", ""),
        "at": case.get("at", ""),
        "points": " ".join(f"{id}={points}" for id, points in expected.items() if points),
    }
    files.update((name, text.encode()) for name, text in texts.items())
    for name, content in files.items():
        path = Path(case["name"], name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    print(case["name"])
