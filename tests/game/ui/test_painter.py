from game.ui import theme
from game.ui.geometry import Rect
from game.ui.painter import Painter
from game.ui.pictures import Pictures
from game.ui.scene import Control, Scene


def test_a_scene_is_a_list_of_pictures_in_their_places_and_each_is_painted_once():
    scene = Scene()
    for x, colour in ((0, theme.RED), (100, theme.BLUE), (400, theme.RED)):
        scene.box(Rect(x, 20, 200, 100), colour)
    first, second, third = Pictures(10**6).placed(scene.stamps, 0.5, light=False)
    assert (second.box, second.image.size) == ((50, 10, 150, 60), (100, 50))
    assert first.key == third.key != second.key
    assert first.image is third.image
    picture = Painter((960, 540)).paint(scene.stamps)
    colours = [picture.getpixel((x, 30)) for x in (25, 75, 175)]
    assert colours == [theme.RED.dark, theme.BLUE.dark, theme.BACKGROUND.dark]


def test_controls_follow_a_turned_and_scaled_frame():
    scene = Scene()
    with scene.within(Rect(100, 200, 50, 400), 800, quarter_turns=1):
        scene.control(Control("corner", Rect(0, 0, 80, 20), print, "tip"))
    assert scene.controls["corner"].rect == Rect(140, 200, 10, 40)
