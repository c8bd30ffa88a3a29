"""The site's `sitecustomize`, which Python runs as it boots. library.py packs it under that name.

To name a module's file, zipimport reads and loads its code, and then does so again to run it. All our zips hold only
bytecode, so the name can be told without reading anything. That saves a fifth of the time of every import.
"""

from zipimport import zipimporter


def _filename(self: zipimporter, fullname: str) -> str:
    stem = fullname.rpartition(".")[2] + ("/__init__" if self.is_package(fullname) else "")
    return f"{self.archive}/{self.prefix}{stem}.pyc"


zipimporter.get_filename = _filename  # type: ignore[method-assign]
