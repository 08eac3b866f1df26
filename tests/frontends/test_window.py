"""The real window, under Xvfb, driven by real clicks and keys."""

import os
import re
import shutil
import subprocess
import time
from array import array

import pytest

from hostsim.views.controls import Controls
from hostsim.views.window.drawing import buttons, cells
from tests.frontends.test_scripts import HOLLERBOX
from tests.support.screen import virtual_screen
from tests.support.table import Table, settings_text

# Looked up every time, because SDL makes its window twice as it starts.
FIND_WINDOW = ("search", "--sync", "--onlyvisible", "--class", "hollerbox")
needs_x = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def display():
    with virtual_screen() as name:
        yield name


@needs_x
def test_a_turn_by_mouse_and_keyboard_with_sound_and_a_tv(display, tmp_path, plain_cards, capfd):
    nvm, sound = tmp_path / "nvm", tmp_path / "sound.raw"
    environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
    environment |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound)}

    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=environment, capture_output=True, timeout=60).stdout

    def click(name, places=None):
        places = places or buttons()
        return (*FIND_WINDOW, "mousemove", "--window", "%1", *places[name].center, "click", 1)

    def windows_become(*sizes):
        for _ in range(50):
            time.sleep(0.2)
            geometry = xdotool(*FIND_WINDOW, "getwindowgeometry", "%@").decode()
            found = sorted(re.findall(r"Geometry: (\d+)x", geometry), key=int)
            if found == [str(size) for size in sizes]:
                time.sleep(2)  # a click aimed while a window is still being placed hits another key
                return
        raise AssertionError(f"the windows' widths are {found}")

    def saved(field):
        with Table(plain_cards, nvm.read_bytes()) as box:
            return box[field]

    def until(field, value, *actions):
        """Keys wait for their screens, so like a person, this tries again if nothing happens."""
        for _ in range(10):
            for action in actions:
                xdotool(*action)
            for _ in range(15):
                time.sleep(0.15)
                if saved(field) == value:
                    return
        raise AssertionError(f"{field} is {saved(field)}")

    (tmp_path / "slow.toml").write_bytes(settings_text(timer=300))  # for a busy machine
    options = ["--cards", plain_cards, "--nvm", nvm, "--settings", tmp_path / "slow.toml"]
    with subprocess.Popen([HOLLERBOX, "play", *options], env=environment) as game:
        try:
            windows_become(1745)
            until("phase", "first", click("3"))
            xdotool(*FIND_WINDOW, "windowfocus")
            until("phase", "handover", ("key", "1"))
            until("phase", "ready", click("go"))
            until("phase", "paused", ("key", "f"))  # which is how a running turn is saved
            time.sleep(1)
            xdotool("key", "k")
            windows_become(1010)
            until("checked", [2], ("key", "2", "5", "BackSpace"))
            until("checked", [2, 7], click("7", cells()))
            until("phase", "review", ("keydown", "space", "sleep", "1.5", "keyup", "space"))
            until("scores", [2, 0], ("key", "Return"))
            xdotool("key", "t")
            windows_become(960, 1010)
            xdotool("key", "b")
            windows_become(1745)
            assert game.poll() is None
        finally:
            game.kill()
    assert "Traceback" not in capfd.readouterr().err
    samples = sound.read_bytes()
    assert max(array("h", samples[: len(samples) & ~1])) > 1000


def test_two_taps_within_one_frame_are_both_felt(table):
    box = table().do("3 1 go go 1")
    controls = Controls(box)
    for name in ("2", "2", "3"):
        controls.press(name)
        controls.release(name)
    box.wait(0.05)
    controls.update()
    assert (box["checked"], controls.down) == ([1, 3], {})
