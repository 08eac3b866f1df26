"""Reads settings.toml and claims the hardware. It runs once, and is then unloaded."""

from collections import namedtuple

from hollerbox.config import Config
from hollerbox.hardware.buzzer import Buzzer
from hollerbox.hardware.flip import Flip
from hollerbox.hardware.keys import Keys
from hollerbox.hardware.panel import Panel
from hollerbox.hardware.parts import Parts
from hollerbox.hardware.pixels import KEY_LEDS, Pixels
from hollerbox.hardware.wiring import Wiring
from hollerbox.language import installed
from hollerbox.names import NAMES, WINS
from hollerbox.pins import KEY_USES, UNWIRED, USES
from hollerbox.settings import TABLE
from hollerbox.words import say, use_language

LONGEST_NAME = 14
_PANEL_LINES = ("_CS", "_RST", "_BUSY")

# What settings.toml said. `seed` is -1 for real chance; `pins` are names, in the order of USES;
# a team's name is "" for its colour.
Configured = namedtuple("Configured", ("defaults", "seed", "problems", "pins", "names"))


def start() -> tuple[Parts, Configured]:
    config = Config()
    codes = installed()
    language = config.word("LANGUAGE", " ".join(codes), codes.index("en"))
    use_language(language)  # first, for what may be wrong with the other settings
    wiring = Wiring(config)
    pixels = Pixels(wiring.pin("LEDS"), config.number("LED_MILLIAMPS", 350, 100, 4500))
    pixels.strip[:KEY_LEDS] = [0x202020] * KEY_LEDS  # a sign of life, ahead of the picture
    pixels.show(0x60 * KEY_LEDS, 0.2)

    parts = Parts()
    parts.pixels = pixels
    parts.keeper = _panel(wiring, "KEEPER")  # first, since a panel needs time before its reset
    wired = UNWIRED not in [wiring.names["PLAYERS" + line] for line in _PANEL_LINES]
    # Claimed even if unused: its chip select must stay high.
    players = _panel(wiring, "PLAYERS") if wired else None
    parts.keys = Keys([wiring.pin(use) for use in KEY_USES.split()])
    parts.buzzer = Buzzer(wiring.pin("PIEZO"))
    parts.flip = Flip(wiring.pin("SCL"), wiring.pin("SDA"))
    wanted = config.word("PLAYERS_PANEL", "auto on off")
    parts.trusts_players_panel = wanted == "on"
    is_there = players and wanted != "off" and (wanted == "on" or players.answers())
    parts.players = players if is_there else None

    defaults, seed = _defaults(config), config.number("SEED", -1, 0, 999999999)
    defaults["language"] = int(language, 36)
    names = [config.text(name.upper(), "", LONGEST_NAME) for name in NAMES]
    config.finish()
    pins = " ".join([wiring.names[use] for use in USES.split()])
    return parts, Configured(defaults, seed, config.problems, pins, names)


def _panel(wiring: Wiring, whose: str) -> Panel:
    return Panel(wiring.spi, wiring.dc, *[wiring.pin(whose + line) for line in _PANEL_LINES])


def _defaults(config: Config) -> dict[str, int]:
    values = {}
    for name, default, allowed in TABLE:
        if name in NAMES + WINS + ("language",):  # numbers that the file doesn't give
            values[name] = default
        elif isinstance(allowed, str):
            values[name] = allowed.split().index(config.word(name.upper(), allowed, default))
        else:
            values[name] = config.number(name.upper(), default, allowed[0], allowed[1])
    if values["sensor_face"] % 3 == values["sensor_top"] % 3:
        config.complain("SENSOR_TOP", say("wrong.axes"))
        values["sensor_face"], values["sensor_top"] = 2, 1
    return values
