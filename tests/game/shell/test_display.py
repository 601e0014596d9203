"""What the window shows, beside what the painter paints."""

import sys
import time

import pytest
from PIL import Image, ImageChops, ImageGrab

from engine import new_match
from game.screens.layer import Layer
from game.ui import theme
from game.ui.art import Art, halo, paint_box
from game.ui.geometry import Rect, letterbox
from game.ui.painter import Painter


def painted(user):
    area, picture = letterbox(*user.window.get_size()), Image.new("RGB", user.window.get_size())
    painter = Painter((area.w, area.h), light=user.app.settings.light_theme)
    painter.paint(user.app.scene.stamps)
    picture.paste(painter.image, (area.x, area.y))
    return picture


def shows_the_painters_picture(user):
    return ImageChops.difference(user.screenshot(), painted(user)).getbbox() is None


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


def test_the_window_shows_the_painters_picture_as_a_game_goes_on(sit_down):
    user = sit_down((700, 451))
    user.app.change_settings(motion=False)
    user.app.start(new_match("attack", seed=1))
    for light in (False, False, True):
        user.app.change_settings(light_theme=light)
        user.app.screen.commit(user.match.game.legal(user.match.state)[0])
        assert shows_the_painters_picture(user)


def test_slow_art_is_drafted_at_once_and_then_made_exact(sit_down):
    user = sit_down((800, 450))
    user.window.output.patient, user.draws = False, True
    user.app.show(Still(user.app, lambda scene: scene.draw(halo(theme.RED, 90, 300), Rect(0, 0, 1900, 1000))))
    draft, exact = user.screenshot(), painted(user)
    assert draft != exact
    assert draft.getpixel((400, 38))[0] > 100
    user.app.refresh()
    finish(user)
    assert user.screenshot() == exact


def test_a_resized_window_is_stretched_and_then_sharp(sit_down):
    user = sit_down((800, 450))
    user.app.show(Still(user.app, lambda scene: scene.box(Rect(960, 0, 960, 540), theme.RED, theme.STARK)))
    user.screenshot()
    user.window.output.patient, user.draws = False, True
    user.window.set_size(1120, 700)
    user.frame()
    stretched = user.screenshot()
    assert stretched != painted(user)
    assert [stretched.getpixel((1000, y)) for y in (10, 300, 400)] == [
        (0, 0, 0),
        theme.RED.dark,
        theme.BACKGROUND.dark,
    ]
    finish(user)
    assert shows_the_painters_picture(user)


@pytest.mark.skipif(sys.platform != "linux", reason="only there is a frame flipped in parts")
def test_the_screen_itself_follows_small_changes_movers_and_a_resize(sit_down):
    user, step = sit_down((700, 451)), 0

    def draw(scene):
        scene.box(Rect(100 + 150 * step, 90 * step, 200, 100), theme.RED, theme.STARK)
        if step % 4:
            bar = Art(paint_box, (theme.GREEN, None, 2, 0))
            scene.move(bar, Rect(1900 - 230 * step, 800, 300, 60), degrees=40 * step, size=1.5)

    user.app.show(Still(user.app, draw))
    for step in range(9):
        if step == 5:
            user.window.set_size(820, 440)
            user.window.dispatch_events()
        user.app.refresh()
        user.window.draw(0)
        user.window.ctx.finish()
        (x, y), (w, h) = user.window.get_location(), user.window.get_size()
        on_screen = ImageGrab.grab((x, y, x + w, y + h)).convert("RGB")
        assert ImageChops.difference(on_screen, user.screenshot()).getbbox() is None
        if not user.app.scene.movers:
            assert ImageChops.difference(on_screen, painted(user)).getbbox() is None


def test_where_frames_are_flipped_whole_none_relies_on_the_last(sit_down):
    import arcade

    user, step, shown = sit_down((800, 451)), 0, []

    def flip():
        shown.append(arcade.get_image().convert("RGB"))
        user.window.flip()
        user.window.ctx.screen.clear(color=(255, 0, 255, 255))  # A driver may leave anything there.

    user.window.output._flip_part, user.window.output._flip_all = None, flip
    user.app.show(Still(user.app, lambda scene: scene.box(Rect(150 * step, 90, 200, 100), theme.RED)))
    for step in range(3):
        user.app.refresh()
        user.window.draw(0)
        assert ImageChops.difference(shown[step], painted(user)).getbbox() is None


def test_a_mover_is_turned_clockwise_scaled_and_faded(sit_down):
    user = sit_down((960, 540))
    bar = Art(paint_box, (theme.fixed(0xFFFFFF), None, 2, 0))
    moved = {"degrees": 45, "opacity": 0.5, "size": 2}
    user.app.show(Still(user.app, lambda scene: scene.move(bar, Rect.around((600, 400), 200, 20), **moved)))
    shot = user.screenshot()
    assert shot.getpixel((360, 260)) == pytest.approx([(255 + c) / 2 for c in theme.BACKGROUND.dark], abs=2)
    assert shot.getpixel((360, 140)) == shot.getpixel((380, 280)) == theme.BACKGROUND.dark
