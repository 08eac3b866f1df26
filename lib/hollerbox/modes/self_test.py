"""Walks through every part of the box, and learns how the sensor is mounted.

It reports on the console and the key LEDs as well, and no step waits for a panel or for ever,
because the panel or a key may be the fault.
"""

from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from hollerbox import __version__
from hollerbox.hardware.panel import STUCK
from hollerbox.hardware.pixels import TRACK_LEDS
from hollerbox.modes.mode import Mode
from hollerbox.names import ALL_KEYS, BACK, GO, MENU, keys_up_to, only_key
from hollerbox.pins import KEY_USES, USES
from hollerbox.settings import AXES
from hollerbox.ui import sounds
from hollerbox.ui.layout import HEADER, WIDTH
from hollerbox.ui.lights import GREEN, RED, SOFT, WHITE, key_lights, whole_track
from hollerbox.ui.screen import KeeperScreen, poster
from hollerbox.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from hollerbox.app import App
    from hollerbox.ui.display import PanelState
    from hollerbox.ui.lights import Glow, Track
    from hollerbox.ui.screen import Screen

# In the order of the key LEDs that report on them.
PARTS = (
    "self_test.keys",
    "self_test.leds",
    "self_test.piezo",
    "self_test.keeper",
    "self_test.players",
    "self_test.sensor",
)
_PATIENCE_MS = const(20000)


class Page(Mode):
    name = "self_test"
    heeds_flip = False  # the sensor may be mounted any way up

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.app = app  # testing every part takes more than a `Box` offers
        self._results: list[tuple[int, str]] = []  # a colour and a verdict for each part so far
        self._ask = ""
        self._keys_seen = self._key = self._asked_at = 0
        print("Self-test:", "Hollerbox " + __version__)
        self._script = self._walk()
        next(self._script)

    def waits_for_screen(self, key: int) -> bool:
        return False

    def press(self, key: int, when: int) -> None:
        if self._results:
            leaves = key == MENU or (key >= GO and not self._ask)
        else:  # every key is being tested, so it takes a second BACK
            leaves = key == BACK and bool(self._keys_seen & only_key(BACK))
        if leaves:
            self.app.go_home()
        else:
            self._key = key
            next(self._script)

    def tick(self, now: int) -> int:
        next(self._script)
        return 100

    def _walk(self) -> Iterator[None]:
        yield from self._test_keys()
        yield from self._confirm("self_test.ask_leds", "LEDS")
        self.app.parts.buzzer.volume = 3
        self.app.sound(sounds.WIN)
        yield from self._confirm("self_test.ask_piezo", "PIEZO")
        self.app.apply_settings()
        yield from self._test_panel(self.app.display.keeper, "KEEPER")
        yield from self._test_panel(self.app.display.players, "PLAYERS")
        yield from self._test_sensor()
        self._prompt("")
        while True:
            yield

    def _prompt(self, text: str) -> None:
        self._ask, self._key, self._asked_at = text, 0, ticks_ms()
        print("Self-test:", text or "finished")
        self.app.changed()

    def _patient(self) -> bool:
        return ticks_diff(ticks_ms(), self._asked_at) < _PATIENCE_MS

    def _report(self, colour: int, sentence: str, uses: str = "", **blanks: str) -> None:
        verdict = say(sentence, pins=self._pins(uses), **blanks)
        print("Self-test:", say(PARTS[len(self._results)]) + ":", verdict)
        self._results.append((colour, verdict))

    def _pins(self, uses: str) -> str:
        names = dict(zip(USES.split(), self.app.config.pins.split()))
        return ", ".join([use.split("_")[-1] + " " + names[use] for use in uses.split()])

    def _answer(self, question: str) -> Generator[None, None, int]:
        """GO or BACK, or 0 if neither comes."""
        self._prompt(say(question))
        while self._key not in (GO, BACK) and self._patient():
            yield
        return self._key if self._key in (GO, BACK) else 0

    def _confirm(self, question: str, uses: str) -> Iterator[None]:
        answer = yield from self._answer(question)
        if answer == GO:
            self._report(GREEN, "self_test.ok")
        else:
            self._report(RED, "self_test.check" if answer else "self_test.no_answer", uses)

    def _test_keys(self) -> Iterator[None]:
        uses = KEY_USES.split()
        self._prompt(say("self_test.ask_keys"))
        while self._keys_seen != keys_up_to(len(uses)) and self._patient():
            if self._key:
                self._keys_seen |= only_key(self._key)
                self._key, self._asked_at = 0, ticks_ms()
                self.app.sound(sounds.CHECK)
            else:
                yield
        dead = " ".join([use for bit, use in enumerate(uses) if not self._keys_seen >> bit & 1])
        self._report(RED if dead else GREEN, "self_test.no_press" if dead else "self_test.ok", dead)

    def _test_panel(self, face: PanelState | None, whose: str) -> Iterator[None]:
        own = f"{whose}_BUSY {whose}_RST {whose}_CS"
        if not face:
            self._report(SOFT, "self_test.no_panel", own)
        elif face.panel.fault == STUCK:
            self._report(RED, "self_test.busy", f"{whose}_BUSY {whose}_RST")
        elif face.panel.fault:
            self._report(RED, "self_test.no_reply", own + " DC SCK MOSI")
        else:
            question = "self_test.ask_keeper" if whose == "KEEPER" else "self_test.ask_players"
            yield from self._confirm(question, own + " DC SCK MOSI")

    def _test_sensor(self) -> Iterator[None]:
        flip, axes = self.app.parts.flip, []
        flip.connect()
        for pose in ("self_test.ask_flat", "self_test.ask_upright"):
            answer = (yield from self._answer(pose)) if flip.sensor else 0
            pull = flip.read()
            if not pull:
                self._report(RED, "self_test.no_reply", "SDA SCL")
                return
            if answer != GO:
                self._report(GREEN, "self_test.unchanged")
                return
            strengths = [abs(part) for part in pull]
            axis = strengths.index(max(strengths))
            axes.append(axis if pull[axis] > 0 else axis + 3)
        if axes[0] % 3 == axes[1] % 3:
            self._report(RED, "self_test.same_axis")
            return
        self.app.change_setting("sensor_face", axes[0])
        self.app.change_setting("sensor_top", axes[1])
        self._report(
            GREEN, "self_test.mounted", face=AXES.split()[axes[0]], top=AXES.split()[axes[1]]
        )

    def glow(self, now: int) -> Glow:
        step = len(self._results)
        if step == 0:
            # GO, BACK and MENU have no LEDs of their own, so they get the track's first three.
            track: Track = [
                (bit, 1, GREEN if self._keys_seen >> 10 + bit & 1 else WHITE) for bit in range(3)
            ]
            return key_lights(self._keys_seen, GREEN, WHITE), track, 200
        if step == 1:
            colour = RED >> 8 * (now // 1000 % 3)
            return key_lights(ALL_KEYS, colour), whole_track(colour), 200
        keys = [result[0] for result in self._results] + [WHITE] * bool(self._ask)
        return keys + [0] * (10 - len(keys)), [(0, TRACK_LEDS * step // len(PARTS), SOFT)], 200

    def keeper_screen(self) -> KeeperScreen:
        failed = any(result[0] == RED for result in self._results)
        title = self._ask or say("self_test.failed" if failed else "self_test.passed")
        screen = KeeperScreen(title, say("self_test.title"), "Hollerbox " + __version__)
        for row, part in enumerate(PARTS):
            y = HEADER + 2 + 35 * row
            screen.text(f"{row + 1} {say(part)}", 6, y, 136, 34, 18)
            if row < len(self._results):
                screen.text(self._results[row][1], 144, y, WIDTH - 150, 34, 18)
            screen.fill(0, y + 34, WIDTH, 1)
        if not self._ask:
            screen.footer("", say("keys.home"))
        elif self._results:
            screen.footer(say("self_test.no"), say("self_test.yes"), say("self_test.leave"))
        else:
            screen.hint(say("self_test.keys_hint"))
        return screen

    def players_screen(self) -> Screen:
        return poster(say("self_test.title"), say("self_test.this_panel"))
