"""Retired from the games' packing, words and LED effects."""

from hollerbox.ui.effects import Effects
from hollerbox.ui.screens import screens_of
from hollerbox.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from hollerbox.games.game import Game

NAMES_TO_PICK = say("team.names")


def points_text(points: int) -> str:
    return "1 point" if points == 1 else f"{points} points"


def outcome(self: Any, screen: Any, y: int) -> None:
    from hollerbox.ui import ending

    ending.outcome(self, screen, y)


def pack(game: Game) -> int:
    return game.pack()


def unpack(game: Game, packed: int) -> None:
    game.unpack(packed)


class Cues(Effects):
    def __init__(self, scoreboard: Any, screens: Any = None) -> None:
        super().__init__(scoreboard, screens or (lambda game: screens_of(game.name)(game)))
