"""Make the sounds and the icon. Run from the project's root: uv run python assets/make_assets.py"""

import wave
from array import array
from collections.abc import Callable
from math import exp, pi, sin
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeAlias

from game.ui import theme
from game.ui.pen import Pen, arc

HERE = Path(__file__).parent
RATE = 22050

Voice: TypeAlias = Callable[[float], float]
"""A waveform: the sample at an angle, which grows by 2π in each cycle."""


def soft(angle: float) -> float:
    return sin(angle) + 0.25 * sin(2 * angle)


def bell(angle: float) -> float:
    return sin(angle) + 0.4 * sin(2.76 * angle) + 0.15 * sin(5.4 * angle)


def brass(angle: float) -> float:
    return sum(sin(harmonic * angle) / harmonic for harmonic in range(1, 7)) * 0.7


def chip(angle: float) -> float:
    return sum(sin(harmonic * angle) / harmonic for harmonic in (1, 3, 5)) * 0.8


def static(angle: float) -> float:
    """Noise that changes twice a cycle, so that a low note rumbles and a high one hisses."""
    step, share = divmod(angle / pi, 1)
    return Random(step).uniform(-1, 1) * (1 - share) + Random(step + 1).uniform(-1, 1) * share


class Note(NamedTuple):
    """Times are in seconds. The pitch slides from `first` to `last`, in hertz."""

    start: float
    length: float
    first: int
    last: int
    voice: Voice = soft
    volume: float = 1


def run(start: float, gap: float, length: float, pitches: list[int], voice: Voice) -> list[Note]:
    """Steady notes, one after another; with no gap, a chord."""
    return [Note(start + gap * index, length, pitch, pitch, voice) for index, pitch in enumerate(pitches)]


SOUNDS: dict[str, list[Note]] = {
    "tap": [Note(0, 0.05, 880, 760)],
    "place": [Note(0, 0.12, 240, 110), Note(0, 0.04, 1200, 700)],
    "move": [Note(0, 0.2, 330, 620)],
    "draw": [Note(0, 0.08, 520, 560), Note(0.07, 0.12, 700, 780)],
    "steal": [Note(0, 0.09, 900, 640), Note(0.08, 0.14, 600, 380)],
    "refuse": [Note(0, 0.09, 170, 160), Note(0.11, 0.12, 140, 130)],
    "alarm": [Note(0, 0.2, 440, 880), Note(0.16, 0.2, 440, 880), Note(0.32, 0.34, 660, 1320)],
    "hurry": [Note(0, 0.09, 1050, 1050), Note(0.16, 0.09, 1050, 1050), Note(0.32, 0.2, 1400, 1400)],
    "success": [Note(0, 0.16, 660, 660), Note(0.1, 0.3, 990, 990)],
    "finish": [
        Note(0, 0.3, 392, 392),
        Note(0.13, 0.3, 494, 494),
        Note(0.26, 0.3, 587, 587),
        Note(0.39, 0.6, 784, 784),
    ],
    # A sonar's ping and its echo, over two low notes a tritone apart.
    "discovery": [
        Note(0, 0.5, 1245, 1230, bell),
        Note(0.28, 0.4, 1245, 1230, bell, 0.35),
        *run(0.4, 0.22, 0.75, [156, 110], brass),
    ],
    # A blast, and sparks that fly from it.
    "outbreak": [
        Note(0, 0.75, 1800, 120, static, 1.5),
        Note(0, 0.45, 150, 45),
        *(Note(0.2 + 0.11 * spark, 0.1, 900 - 130 * spark, 350, chip, 0.4) for spark in range(4)),
    ],
    # A latch closes, and chimes rise.
    "patch": [Note(0, 0.04, 2500, 900, static), *run(0.08, 0.085, 0.7, [523, 659, 784, 1047, 1319], bell)],
    # Three falling notes, and the power runs down.
    "defeat": [
        *run(0, 0.3, 0.5, [294, 262, 233], brass),
        Note(0.9, 1.1, 196, 49, brass),
        Note(0.9, 0.9, 700, 60, static, 0.3),
    ],
    # Tumblers fall into place, and the lock opens on a chord.
    "hack-won": [
        *run(0, 0.055, 0.07, [440, 554, 659, 880, 1109], chip),
        *run(0.32, 0, 0.7, [440, 659, 880], chip),
    ],
    # A buzzer of two pitches that clash, twice.
    "hack-failed": [
        Note(0, 0.06, 3000, 1500, static),
        *run(0.04, 0, 0.2, [185, 196], chip),
        Note(0.26, 0.5, 139, 104, chip),
        Note(0.26, 0.5, 147, 110, chip),
    ],
}


def write_sound(name: str, notes: list[Note]) -> None:
    samples = [0.0] * (round(RATE * max(note.start + note.length for note in notes)) + 2)
    for start, length, first, last, voice, volume in notes:
        angle = 0.0
        for index in range(round(RATE * length)):
            share = index / (RATE * length)
            angle += 2 * pi * (first + (last - first) * share) / RATE
            # A short rise and a fall to nothing keep the ends from clicking.
            loudness = min(1, index / 80) * exp(-3 * share) * (1 - share)
            samples[round(RATE * start) + index] += volume * loudness * voice(angle)
    gain = 18000 / max(map(abs, samples))
    with wave.open(str(HERE / "sounds" / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", (round(sample * gain) for sample in samples)).tobytes())


def write_icon() -> None:
    pen = Pen((128, 128), 1)
    pen.box(pen.area, theme.SURFACE, radius=22)
    pen.line([(64, 0), (64, 128)], theme.PURPLE, 11)
    for corner, start, colour in (((0, 0), 0, theme.BLUE), ((128, 128), 180, theme.RED)):
        pen.line(arc(corner, 64, start, start + 90), colour, 13)
    pen.box(pen.area, None, theme.PURPLE, 5, 22)
    pen.finish().save(HERE / "icon.png")


if __name__ == "__main__":
    for sound, its_notes in SOUNDS.items():
        write_sound(sound, its_notes)
    write_icon()
