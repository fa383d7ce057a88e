"""What a page shows: its elements, and its pixels in Chromium."""

import os
import tempfile
from html.parser import HTMLParser
from pathlib import Path

from PIL import Image

from .harness import run


class Html(HTMLParser):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.text = ""
        self.elements: list[tuple[str, dict[str, str]]] = []
        self.feed(source)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.elements.append((tag, {name: value or "" for name, value in attrs}))

    def handle_data(self, data: str) -> None:
        self.text += data

    def images(self) -> list[dict[str, str]]:
        return [attributes for tag, attributes in self.elements if tag == "img"]


def screenshot(address: str, path: Path) -> Image.Image:
    # Chromium does not start as root with its sandbox on.
    sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        run(
            os.environ.get("CHROMIUM", "chromium"),
            *sandbox,
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--no-first-run",
            "--no-proxy-server",
            "--force-color-profile=srgb",
            "--force-device-scale-factor=2",
            "--window-size=900,800",
            f"--user-data-dir={profile}",
            f"--screenshot={path}",
            address,
        )
    return Image.open(path).convert("RGB")
