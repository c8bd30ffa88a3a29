"""`tableside serve`, for the checkout's own dist/."""

import sys

from tableside.cli import main
from tools.in_pyodide import ROOT

if __name__ == "__main__":
    main(["serve", *sys.argv[1:]], ROOT / "dist")
