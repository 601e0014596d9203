from random import Random

from PIL import Image

from game.ui import theme
from game.ui.art import Art, halo, paint_box, translucent
from game.ui.geometry import Rect
from game.ui.painter import Painter
from game.ui.scene import Control, Scene


def test_repainting_what_changed_gives_the_same_picture_as_painting_afresh():
    rng, scene = Random(1), Scene()
    for index in range(30):
        rect = Rect(
            rng.uniform(-100, 1900), rng.uniform(-100, 1000), rng.uniform(5, 600), rng.uniform(5, 600)
        )
        scene.box(rect, theme.faded(rng.choice([theme.RED, theme.BLUE]), 0.5), theme.STARK)
        scene.text(f"label {index}", rect.centre)
    painter, stamps = Painter((400, 225)), scene.stamps[:20]
    for step in range(40):
        stamps = [stamp for stamp in scene.stamps if (stamp in stamps) != (rng.random() < 0.05)]
        if step % 10 == 9:
            rng.shuffle(stamps)
        fresh = Painter(painter.size)
        fresh.paint(stamps)
        painter.paint(stamps)
        assert painter.image.tobytes() == fresh.image.tobytes()
    assert painter.paint(stamps) == []


def test_slices_tiles_and_skipping_the_hidden_give_the_same_picture_as_pasting_everything():
    rng, scene = Random(2), Scene()
    for _ in range(8):
        rects = [Rect(*(rng.uniform(-200, 1200) for _ in "xy"), 900, rng.uniform(40, 900)) for _ in range(3)]
        scene.box(rects[0], rng.choice([theme.RED, theme.SCRIM, None]), theme.STARK, radius=rng.randrange(40))
        scene.draw(halo(theme.BLUE, 16, 12), rects[1])
        scene.draw(translucent(Art(paint_box, (theme.GREEN, None, 2, 30)), rng.choice([1, 0.3])), rects[2])
    painter = Painter((960, 540))
    expected = Image.new("RGB", painter.size, theme.BACKGROUND.dark)
    for count, stamp in enumerate(scene.stamps, 1):
        picture = painter.order(stamp).image()
        expected.paste(picture, (round(stamp.rect.x / 2), round(stamp.rect.y / 2)), picture)
        painter.paint(scene.stamps[:count])
        assert painter.image.tobytes() == expected.tobytes()


def test_controls_follow_a_turned_and_scaled_frame():
    scene = Scene()
    with scene.within(Rect(100, 200, 50, 400), 800, quarter_turns=1):
        scene.control(Control("corner", Rect(0, 0, 80, 20), print, "tip"))
    assert scene.controls["corner"].rect == Rect(140, 200, 10, 40)
