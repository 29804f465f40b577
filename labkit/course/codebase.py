"""The course's third scenario: a small code base in a temporary folder. It is read and edited, and never run."""

import posixpath
import shutil
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from labkit.paths import DATA

SYSTEM = "You work on a shop's small code base. Look in the files before you answer, and change only what is asked."
MOST_MATCHES = 8  # a result stays in every later prompt, so keep it short


class Codebase:
    """Use it in a `with` block, or call `close`, to delete the copy."""

    def __init__(self) -> None:
        self._temporary = TemporaryDirectory(prefix="labkit-codebase-")
        self.folder = Path(self._temporary.name).resolve() / "shop"
        shutil.copytree(DATA / "codebase" / "shop", self.folder, ignore=shutil.ignore_patterns("__pycache__"))

    @property
    def tools(self) -> list[Callable[..., str]]:
        return [self.list_files, self.read_file, self.search_code, self.edit_file]

    @property
    def state(self) -> dict[str, str]:
        """The text of each file, by its path."""
        return {name: self.read_file(name) for name in self._files()}

    def list_files(self) -> str:
        """The names of all the files."""
        return "\n".join(self._files())

    def read_file(self, path: str) -> str:
        """The whole text of one file."""
        return self._find(path).read_text(encoding="utf-8-sig", errors="replace")

    def search_code(self, text: str) -> str:
        """Find the files and lines that contain a word."""
        found = [
            f"{name}: {line.strip()}"
            for name in self._files()
            for line in self.read_file(name).splitlines()
            if text.lower() in line.lower()
        ]
        more = [f"... and {len(found) - MOST_MATCHES} more lines"] if len(found) > MOST_MATCHES else []
        return "\n".join(found[:MOST_MATCHES] + more) or f"No file contains {text!r}."

    def edit_file(self, path: str, old: str, new: str) -> str:
        """Replace one piece of text in a file.

        Args:
            old: The exact text that is there now.
            new: The text to put in its place.
        """
        content = self.read_file(path)
        if not old or old not in content:
            raise ValueError(f"{path} does not contain {old!r}. Read the file, and copy the text exactly.")
        if content.count(old) > 1:
            raise ValueError(f"{old!r} is in {path} {content.count(old)} times. Give more of the line.")
        self._find(path).write_bytes(content.replace(old, new).encode())
        return f"Edited {path}: {old!r} is now {new!r}."

    def close(self) -> None:
        self._temporary.cleanup()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _files(self) -> dict[str, Path]:
        """Without links that lead out of the folder."""
        inside = [path for path in self.folder.rglob("*") if path.is_file() and self.folder in path.resolve().parents]
        return dict(sorted((path.relative_to(self.folder).as_posix(), path) for path in inside))

    def _find(self, path: str) -> Path:
        """A model's path is only ever looked up among the files, so no spelling of it can leave the folder."""
        files, name = self._files(), posixpath.normpath(path.strip())
        if name not in files:
            near = get_close_matches(name, files, n=1, cutoff=0.75)
            advice = f"Call again with path {near[0]!r}." if near else f"The files are: {', '.join(files)}."
            raise ValueError(f"there is no file {path!r}. {advice}")
        return files[name]
