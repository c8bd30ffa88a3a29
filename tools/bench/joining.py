"""From opening an invitation on a new phone to its first roll, on a published site with a relay of its own."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from tableside.serving import relay_file
from tools.bench.lab import Lab
from tools.bench.live import go_live
from tools.bench.stored import backup
from tools.relays import mosquitto

MOST_NEWCOMERS = 6  # the usual campaign's characters
STEPS = {"ready": "until ready", "offered": "until the characters show", "rolled": "until its first roll"}


@contextmanager
def newcomers(lab: Lab, checkout: Path) -> Iterator[Callable[[], dict[str, float]]]:
    """Keeps a GM live. Each call of what it gives times one more new phone."""
    site = shutil.copytree(checkout / "dist", Path(mkdtemp(dir=lab.scratch)), dirs_exist_ok=True)
    with mosquitto() as relay:
        (site / relay_file.NAME).write_text(relay_file.text(relay.address), "utf-8")
        phone = lab.phone(site)
        phone.install(backup("Opifex", "usual"))
        with phone.visit(slow=False) as gm:
            yield partial(phone.first_roll, go_live(gm).path)
