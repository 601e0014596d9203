"""Where the files that several tests read are."""

from pathlib import Path

CASES = Path(__file__).with_name("cases")
