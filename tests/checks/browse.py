"""browse.py CHROMIUM FOLDER PAGE...

Fails if a page holds a script, asks for another file, is wider than a phone, or hides something in
print. Saves each as it looks on a phone in the dark, on a desk and in print.
"""

import base64
import fcntl
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

WIDTHS = {"phone": 360, "desk": 800}
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --hide-scrollbars --remote-debugging-pipe""".split()


class Browser:
    """Speaks the DevTools protocol, which Chromium reads from descriptor 3 and writes to 4."""

    def __init__(self, program, profile):
        flags = FLAGS + [f"--user-data-dir={profile}"] + ["--no-sandbox"] * (os.geteuid() == 0)
        (its_input, self.commands), (self.replies, its_output) = os.pipe(), os.pipe()

        def connect():
            ends = [fcntl.fcntl(end, fcntl.F_DUPFD, 5) for end in (its_input, its_output)]
            os.dup2(ends[0], 3)
            os.dup2(ends[1], 4)

        self.process = subprocess.Popen(
            [program, *flags], preexec_fn=connect, close_fds=False, stderr=subprocess.DEVNULL
        )
        os.close(its_input)
        os.close(its_output)
        self.unread, self.events, self.session = b"", [], {}

        tab = self.ask("Target.createTarget", url="about:blank")
        self.session = self.ask("Target.attachToTarget", flatten=True, **tab)
        for domain in ("Page", "Network", "Log"):
            self.ask(f"{domain}.enable")

    def receive(self):
        while b"\0" not in self.unread:
            self.unread += os.read(self.replies, 1 << 20) or sys.exit("Chromium has quit")
        text, _, self.unread = self.unread.partition(b"\0")
        self.events.append(json.loads(text))
        return self.events[-1]

    def ask(self, method, **params):
        command = {"id": 1, "method": method, "params": params, **self.session}
        os.write(self.commands, json.dumps(command).encode() + b"\0")
        while "id" not in (reply := self.receive()):
            pass
        return reply["result"]

    def heard(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def value(self, expression):
        return self.ask("Runtime.evaluate", expression=expression)["result"]["value"]

    def open(self, url, width):
        screen = {"width": width, "height": 600, "deviceScaleFactor": 1, "mobile": False}
        self.ask("Emulation.setDeviceMetricsOverride", **screen)
        scheme = "dark" if width == WIDTHS["phone"] else "light"
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.ask("Emulation.setEmulatedMedia", media="", features=features)
        self.events = []
        self.ask("Page.navigate", url=url)
        while not self.heard("Page.loadEventFired"):
            self.receive()

    def save(self, path, method, **params):
        path.write_bytes(base64.b64decode(self.ask(method, **params)["data"]))

    def close(self):
        os.close(self.commands)
        self.process.wait()


def faults(browser, url, width):
    browser.open(url, width)
    if browser.value("document.scripts.length + document.images.length"):
        yield "holds a script or an image"
    if not browser.value("document.querySelectorAll('h1').length"):
        yield "has no heading"
    if browser.value("document.documentElement.scrollWidth") > width:
        yield f"is wider than {width} pixels"
    for sent in browser.heard("Network.requestWillBeSent"):
        if sent["request"]["url"] != url:
            yield f"asks for {sent['request']['url']}"
    for logged in browser.heard("Log.entryAdded"):
        yield logged["entry"]["text"]

    is_unseen = "[...document.querySelectorAll('pre, svg, li')].some((e) => !e.checkVisibility())"
    browser.ask("Emulation.setEmulatedMedia", media="print")
    if browser.value(is_unseen):
        yield "loses something in print"
    browser.open(url, width)


def main(program, folder, *pages):
    Path(folder).mkdir(exist_ok=True)
    found = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        browser = Browser(program, profile)
        for page in map(Path, pages):
            name = "-".join(part[:20] for part in page.with_suffix("").parts)
            url = page.resolve().as_uri()
            for device, width in WIDTHS.items():
                found += [f"{page}: {fault}" for fault in faults(browser, url, width)]
                picture = Path(folder, f"{name}-{device}.png")
                browser.save(picture, "Page.captureScreenshot", captureBeyondViewport=True)
            browser.save(Path(folder, f"{name}.pdf"), "Page.printToPDF")
        browser.close()

    if found:
        sys.exit("\n".join(found))
    print(f"pages: {len(pages)} are sound")


if __name__ == "__main__":
    main(*sys.argv[1:])
