# PyInstaller wants a file of this kind. Build with `python -m bundle`.
from pathlib import Path

from bundle.recipe import freeze

freeze(Path(workpath))
