"""Make the sounds and the icon. Run from the project's root: uv run python assets/make_assets.py"""

import wave
from array import array
from math import exp, pi, sin
from pathlib import Path

from game.ui import theme
from game.ui.pen import Pen, arc

HERE = Path(__file__).parent
RATE = 22050

# Each note: when it starts and how long it lasts in seconds, then its first and last pitch in hertz.
SOUNDS: dict[str, list[tuple[float, float, int, int]]] = {
    "tap": [(0, 0.05, 880, 760)],
    "place": [(0, 0.12, 240, 110), (0, 0.04, 1200, 700)],
    "move": [(0, 0.2, 330, 620)],
    "draw": [(0, 0.08, 520, 560), (0.07, 0.12, 700, 780)],
    "steal": [(0, 0.09, 900, 640), (0.08, 0.14, 600, 380)],
    "refuse": [(0, 0.09, 170, 160), (0.11, 0.12, 140, 130)],
    "alarm": [(0, 0.2, 440, 880), (0.16, 0.2, 440, 880), (0.32, 0.34, 660, 1320)],
    "hurry": [(0, 0.09, 1050, 1050), (0.16, 0.09, 1050, 1050), (0.32, 0.2, 1400, 1400)],
    "success": [(0, 0.16, 660, 660), (0.1, 0.3, 990, 990)],
    "finish": [(0, 0.3, 392, 392), (0.13, 0.3, 494, 494), (0.26, 0.3, 587, 587), (0.39, 0.6, 784, 784)],
}


def write_sound(name: str, notes: list[tuple[float, float, int, int]]) -> None:
    samples = [0.0] * (round(RATE * max(start + length for start, length, _, _ in notes)) + 2)
    for start, length, first, last in notes:
        angle = 0.0
        for index in range(round(RATE * length)):
            share = index / (RATE * length)
            angle += 2 * pi * (first + (last - first) * share) / RATE
            # A short rise and a fall to nothing keep the ends from clicking.
            loudness = min(1, index / 80) * exp(-3 * share) * (1 - share)
            samples[round(RATE * start) + index] += loudness * (sin(angle) + 0.25 * sin(2 * angle))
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
