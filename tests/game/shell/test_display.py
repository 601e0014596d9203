"""What the window shows, beside what the painter paints."""

import time
from random import Random

import pytest
from PIL import Image, ImageChops

from engine import new_match
from engine.core.registry import GAME_NAMES
from game.screens.layer import Layer
from game.tables.export import Export
from game.ui import theme
from game.ui.art import Art, halo, paint_box
from game.ui.background_painter import BackgroundPainter
from game.ui.geometry import Rect, letterbox
from game.ui.painter import Painter
from game.ui.pictures import PictureKey
from game.ui.scene import Scene

TOLERANCE = 3
"""Levels of 255, in any pixel. OpenGL and Pillow round a blend differently."""


def painted(user):
    area, picture = letterbox(*user.window.get_size()), Image.new("RGB", user.window.get_size())
    painter = Painter((area.w, area.h), light=user.app.settings.light_theme)
    picture.paste(painter.paint(user.app.scene.stamps), (area.x, area.y))
    return picture


def difference(one, other):
    return max(most for _, most in ImageChops.difference(one, other).getextrema())


def shows_the_painters_picture(user):
    return difference(user.screenshot(), painted(user)) <= TOLERANCE


def finish(user):
    deadline = time.monotonic() + 60
    user.frame()
    while user.window.unfinished:
        assert time.monotonic() < deadline
        time.sleep(0.005)
        user.frame()


class Still(Layer):
    def __init__(self, app, draw):
        super().__init__(app)
        self.build = draw


@pytest.mark.parametrize("name", GAME_NAMES)
def test_the_window_shows_the_painters_picture_as_a_game_goes_on(sit_down, name):
    user, rng = sit_down((700, 451)), Random(1)
    user.app.change_settings(motion=False, draw_pause=False)
    user.app.start(new_match(name, seed=1))
    for light in (False, False, False, True):
        user.app.change_settings(light_theme=light)
        user.app.screen.commit(rng.choice(user.match.game.legal(user.match.state)))
        if "unveil" in user.controls:
            user.click("unveil")
        assert shows_the_painters_picture(user)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_the_window_and_an_export_show_the_same_picture(sit_down, name, tmp_path, monkeypatch):
    user, match, stamps = sit_down((960, 540)), new_match(name, seed=1), []
    paint = Painter.paint
    monkeypatch.setattr("game.tables.export.PNG_WIDTH", 960)
    monkeypatch.setattr(Painter, "paint", lambda self, given: stamps.append(given) or paint(self, given))
    list(Export(match, match.position(), match.to_move, tmp_path / "deal.png", user.app.settings))
    user.app.show(Still(user.app, lambda scene: scene.stamps.extend(stamps[0])))
    assert len(stamps[0]) > 50
    assert difference(user.screenshot(), Image.open(tmp_path / "deal.png")) <= TOLERANCE


def test_stamps_that_come_go_repeat_and_change_places_leave_no_trace(sit_down):
    user, rng, stock = sit_down((640, 360)), Random(1), Scene()
    for index in range(30):
        rect = Rect(*(rng.uniform(-100, 1500) for _ in "xy"), *(rng.uniform(5, 600) for _ in "wh"))
        stock.box(rect, rng.choice([theme.RED, theme.faded(theme.BLUE, 0.5), None]), theme.STARK)
        stock.text(f"label {index}", rect.centre)
    stamps = stock.stamps[:40]
    user.app.show(Still(user.app, lambda scene: scene.stamps.extend(stamps)))
    for _ in range(40):
        taken = stamps.pop(rng.randrange(40))
        stamps.insert(rng.randrange(40), rng.choice([taken, rng.choice(stock.stamps)]))
        user.app.refresh()
        assert shows_the_painters_picture(user)


def test_a_long_evening_never_fills_the_atlas(sit_down):
    user, rng, step = sit_down((640, 360)), Random(1), 0

    def draw(scene):
        for row in range(20):
            scene.text(f"Line {row} of scene {step}, which is like no other", (20, 30 + 52 * row), 40)
        scene.draw(halo(theme.RED, 10, step), Rect(900, 100, 900, 900))

    user.app.show(Still(user.app, draw))
    for step in range(160):
        if step % 5 == 0 and step < 100:
            user.window.set_size(rng.randrange(500, 800), rng.randrange(300, 450))
            user.app.change_settings(light_theme=rng.random() < 0.5)
        user.app.refresh()
        user.window.dispatch_events()
        user.window.draw(0)
        assert user.window.output.atlas.size[0] <= 3 * user.window.width
    assert user.window.ctx.stats.texture[0] - user.window.ctx.stats.texture[1] < 20
    assert shows_the_painters_picture(user)


def test_a_scene_with_more_art_than_the_atlas_holds_is_shown_whole(sit_down):
    def dot(size, scale, light, index):
        image = Image.new("RGBA", size)
        image.paste("red", (50 * index, 10, 50 * index + 20, 30))
        return image

    def draw(scene):
        for index in range(8):
            scene.draw(Art(dot, (index,)), Rect(0, 0, 1920, 1080))

    user = sit_down((480, 270))
    user.app.show(Still(user.app, draw))
    assert shows_the_painters_picture(user)


def test_a_frames_allowance_for_art_holds_where_a_threads_time_moves_in_steps():
    def slow(size, *_):
        time.sleep(0.002)  # Like Windows between two ticks, this adds nothing to the thread's time.
        return Image.new("RGBA", size)

    pictures = BackgroundPainter(10**6)
    pictures.allow(0.003)
    for index in range(10):
        pictures.get(PictureKey(Art(slow, (index,)), (10, 10), 1, False, 0))
    assert len(pictures.drafts) >= 8


def test_slow_art_is_drafted_at_once_and_then_made_exact(sit_down):
    user = sit_down((800, 450))
    user.window.output.patient, user.draws = False, True
    user.app.show(Still(user.app, lambda scene: scene.draw(halo(theme.RED, 90, 300), Rect(0, 0, 1900, 1000))))
    draft, exact = user.screenshot(), painted(user)
    assert difference(draft, exact) > TOLERANCE
    assert draft.getpixel((400, 38))[0] > 100
    user.app.refresh()
    finish(user)
    assert shows_the_painters_picture(user)


def test_a_resized_window_is_stretched_and_then_sharp(sit_down):
    user = sit_down((800, 450))
    user.app.show(Still(user.app, lambda scene: scene.box(Rect(960, 0, 960, 540), theme.RED, theme.STARK)))
    user.screenshot()
    user.window.output.patient, user.draws = False, True
    user.window.set_size(1120, 700)
    user.frame()
    stretched = user.screenshot()
    assert difference(stretched, painted(user)) > TOLERANCE
    assert [stretched.getpixel((1000, y)) for y in (10, 300, 400)] == [
        (0, 0, 0),
        theme.RED.dark,
        theme.BACKGROUND.dark,
    ]
    finish(user)
    assert shows_the_painters_picture(user)


def test_a_mover_is_turned_clockwise_scaled_and_faded(sit_down):
    user = sit_down((960, 540))
    bar = Art(paint_box, (theme.fixed(0xFFFFFF), None, 2, 0))
    moved = {"degrees": 45, "opacity": 0.5, "size": 2}
    user.app.show(Still(user.app, lambda scene: scene.move(bar, Rect.around((600, 400), 200, 20), **moved)))
    shot = user.screenshot()
    assert shot.getpixel((360, 260)) == pytest.approx([(255 + c) / 2 for c in theme.BACKGROUND.dark], abs=2)
    assert shot.getpixel((360, 140)) == shot.getpixel((380, 280)) == theme.BACKGROUND.dark
