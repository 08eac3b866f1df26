"""What the LEDs can say, and sending it.

The key LEDs are a list of ten colours. The track is runs of (first LED, how many, colour), where
the colour may be a pattern: a tuple of colours to repeat.
"""

from adafruit_ticks import ticks_diff
from micropython import const

from hollerbox.hardware.pixels import KEY_LEDS, TRACK_LEDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hollerbox.hardware.pixels import Pixels

    Track = list[tuple[int, int, int | tuple[int, ...]]]
    Glow = tuple[list[int], Track, int]  # keys, track, and the ms until either changes

TEAM_COLOURS = (0xFF5000, 0x0038FF)
GREEN = 0x00FF00
RED = 0xFF0000
AMBER = 0xFFA000
WHITE = 0x888888
SOFT = 0x282828
FAULT = 0xFF00FF
STEADY = 1000  # even a steady frame is sent again this often, in case noise has upset an LED

TRACK_PACE_MS = 180  # two changes make a flash, so nothing flashes three times a second
_BRIGHTNESS = (0.04, 0.1, 0.2, 0.4, 0.8)
# The keys are always allowed for at their brightest, amber, or pressing one would dim the track.
_KEYS_LOAD = const(4150)
_FAULT_AT = const(24)


def key_lights(mask: int, colour: int, others: int = 0) -> list[int]:
    return [colour if mask >> bit & 1 else others for bit in range(KEY_LEDS)]


def dim(colour: int) -> int:
    return colour >> 2 & 0x3F3F3F


def dashed(colour: int, on: int, off: int) -> tuple[int, ...]:
    """A pattern, so that no meaning rests on hue alone. Its gaps still glow."""
    return (colour,) * on + (colour >> 3 & 0x1F1F1F,) * off


def team_pattern(team: int, colour: int) -> tuple[int, ...]:
    """Orange is a solid line, and Blue a dashed one."""
    return dashed(colour, 2, team)


def team_keys(last: int, team: int, colour: int) -> list[int]:
    """The keys up to this one. The pattern runs back from it, so that it is never a gap."""
    pattern = team_pattern(team, colour)
    return [pattern[(last - key) % len(pattern)] * (key <= last) for key in range(1, KEY_LEDS + 1)]


def tumbling_key(elapsed: int, team: int = 0) -> int:
    """Which key LED a rolling d10 is on. It slows as it goes."""
    return (int((max(0, elapsed) * 0.12) ** 0.5) * 7 + team * 3) % 10


def idle_track() -> Track:
    return [(10 * tens + 9, 1, dim(TEAM_COLOURS[tens & 1])) for tens in range(6)]


def fault_code(code: int) -> Track:
    """As many magenta blocks as the code's number."""
    return [(_FAULT_AT + 5 * block, 3, FAULT) for block in range(code)]


class Lights:
    def __init__(self, pixels: Pixels) -> None:
        self._pixels = pixels
        self.level = 3
        self.current = True  # false while a change to the track is held back
        self._track: Track | None = None
        self._keys: list[int] = []
        self._track_load = self._track_at = self._sent_at = self._sent_level = 0

    def restart(self) -> None:
        """Have the next track shown at once, however lately it last changed."""
        self._track = None

    def show(self, keys: list[int], track: Track, now: int) -> int:
        """Send a frame if it is new or due again, and return the ms until the next call is due."""
        strip, wait = self._pixels.strip, STEADY
        age = ticks_diff(now, self._sent_at)
        unchanged = keys == self._keys and track == self._track and self.level == self._sent_level
        if unchanged and 0 <= age < STEADY:
            self.current = True
            return STEADY - age
        self._keys, self._sent_at, self._sent_level = keys, now, self.level
        if track != self._track:
            since = ticks_diff(now, self._track_at)
            if self._track is not None and 0 <= since < TRACK_PACE_MS:
                wait = TRACK_PACE_MS - since
            else:
                self._track, self._track_at, self._track_load = track, now, 0
                strip.fill(0)
                for first, count, colours in track:
                    pattern = [colours] if isinstance(colours, int) else list(colours)
                    repeats = (count + len(pattern) - 1) // len(pattern)
                    strip[KEY_LEDS + first : KEY_LEDS + first + count] = (pattern * repeats)[:count]
                    for colour in pattern:
                        self._track_load += repeats * sum(colour.to_bytes(3, "big"))
        self.current = wait == STEADY
        strip[:KEY_LEDS] = keys
        self._pixels.show(self._track_load + _KEYS_LOAD, _BRIGHTNESS[self.level - 1])
        return wait


def whole_track(colour: int | tuple[int, ...]) -> Track:
    return [(0, TRACK_LEDS, colour)]
