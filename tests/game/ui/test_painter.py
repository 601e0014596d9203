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


def test_boxes_that_change_their_outlines_and_places_in_the_pile_are_repainted_exactly():
    rng, painter = Random(3), Painter((960, 540))
    fills = [theme.RED, theme.SCRIM, None, theme.SURFACE, theme.faded(theme.BLUE, 0.3)]
    boxes = [(Rect(170 * index, 60 * index, 700, 600), fill) for index, fill in enumerate(fills)]
    for _ in range(30):
        scene = Scene()
        boxes.insert(rng.randrange(5), boxes.pop(rng.randrange(5)))
        for rect, fill in boxes:
            outline, radius = rng.choice([(theme.STARK, 10), (theme.STARK, 10), (theme.GREEN, 50)])
            scene.box(rect, fill, outline, radius=radius)
        fresh = Painter(painter.size)
        fresh.paint(scene.stamps)
        painter.paint(scene.stamps)
        assert painter.image.tobytes() == fresh.image.tobytes()


def test_neither_the_inside_of_a_reframed_box_nor_things_apart_that_change_turns_are_repainted():
    def paint(outline, order):
        scene = Scene()
        scene.box(Rect(0, 0, 800, 800), theme.SURFACE, outline)
        for x in order:
            scene.box(Rect(x, 0, 300, 800), theme.RED)
        return painter.paint(scene.stamps)

    painter = Painter((1920, 1080))
    paint(theme.RED, (900, 1300))
    assert paint(theme.RED, (1300, 900)) == []
    assert 0 < sum((r - x) * (b - y) for x, y, r, b in paint(theme.BLUE, (1300, 900))) < 40_000


def test_controls_follow_a_turned_and_scaled_frame():
    scene = Scene()
    with scene.within(Rect(100, 200, 50, 400), 800, quarter_turns=1):
        scene.control(Control("corner", Rect(0, 0, 80, 20), print, "tip"))
    assert scene.controls["corner"].rect == Rect(140, 200, 10, 40)
