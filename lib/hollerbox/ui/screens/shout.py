"""Shout!'s own screens and cues: who starts, Double or Nothing, and the players' grid."""

from hollerbox.games.shout import DOUBLE, DOUBLE_KEY, SQUARES
from hollerbox.names import full_name, only_key, team_names
from hollerbox.ui import lights, sounds
from hollerbox.ui.effects import Pegs
from hollerbox.ui.layout import (
    COLUMN,
    GRID_TOP,
    HEADER,
    HEIGHT,
    SQUARE_BOX,
    SQUARE_HEIGHT,
    SQUARE_WIDTH,
    WIDTH,
)
from hollerbox.ui.screen import (
    CENTRE,
    MATCHED,
    PICTURE,
    UNIFORM,
    WHITE,
    KeeperScreen,
    Screen,
    poster,
)
from hollerbox.ui.screens import players
from hollerbox.ui.screens.turn import TurnScreens
from hollerbox.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from hollerbox.decks.card import Card
    from hollerbox.games.shout import Rules

_DOUBLED_TUNE = (1047, 140, 988, 140, 932, 140, 880, 400)


class Screens(TurnScreens):
    title = "Shout!"
    scoreboard = Pegs
    needs_players_panel = True
    decks = (("shout", "Shout!"),)
    game: Rules

    def status(self, playing: bool) -> dict[str, Any]:
        if self.game.phase() == "first":
            return {}
        return {"double_holder": self.game.holder, "doubled": bool(self.game.doubled)}

    def tune(self, kind: int, value: int) -> tuple[int, ...]:
        if kind == DOUBLE:
            return _DOUBLED_TUNE if self.game.doubled else sounds.UNCHECK
        return super().tune(kind, value)

    def key_lights(self, phase: str) -> list[int]:
        if phase == "first":
            return list(lights.TEAM_COLOURS) + [0] * 8
        if phase == "ready" and self.game.doubled:
            return lights.key_lights(only_key(DOUBLE_KEY), lights.WHITE)
        return super().key_lights(phase)

    def rule(self) -> str:
        return say("shout.rule", team=team_names[self.game.holder])

    def rules_in_full(self) -> str:
        return say("shout.rules")

    def first(self) -> KeeperScreen:
        screen = KeeperScreen(say("shout.which_team"), self.heading())
        screen.choice(1, full_name(0))
        screen.choice(2, full_name(1))
        screen.text(say("shout.first"), COLUMN + 12, HEADER + 4, COLUMN - 24, 86, 18)
        screen.hint(say("shout.how_to_choose"), "keys.home", "", "keys.more")
        return screen

    def handover_title(self) -> str:
        return say("shout.answers", team=self.team)

    def task(self) -> str:
        return say(
            "shout.answers_doubled" if self.game.doubled else "shout.answers", team=self.team
        )

    def ready(self) -> KeeperScreen:
        screen, doubled = super().ready(), self.game.doubled
        if self.card.must_be_seen and not self.two_panels:
            screen.notice(say("shout.unseen"))
        if self.game.may_double():
            detail = say("shout.double_on" if doubled else "shout.double_off")
            screen.tick_box(DOUBLE_KEY, say("shout.double"), doubled, detail, WHITE * doubled)
        return screen

    def first_move(self) -> str:
        seen = self.two_panels or self.card.printed
        return say("shout.how_to_start" if seen else "shout.how_to_start_aloud")

    def result(self) -> str:
        sentence = "shout.found_doubled" if self.game.doubled else "turn.found"
        return say(sentence, team=self.team, count=self.game.found(), size=self.game.size)

    def for_players(self, phase: str) -> Screen:
        game = self.game
        if phase == "first":
            return poster(self.heading(), say("shout.who"))
        if phase == "handover":
            return players.standings(game, self.next_up(), self.last_turn() or self.rule())
        if phase == "paused":  # or the pause would be free thinking time
            return players.topic(game, say("timer.paused"), self.task())
        if phase == "ready" and not self.card.printed:  # the question waits for the timer
            banner = say("shout.all_nine") if game.doubled else self.public_task()
            return _under_banner(banner, self.card, 0, 0)
        return super().for_players(phase)

    def public_topic(self) -> str:
        return say("shout.look") if self.card.printed else self.card.topic

    def public_task(self) -> str:
        return self.task() if self.game.doubled else super().public_task()

    def following(self) -> Screen:
        card = self.card
        if card.printed:
            return super().following()
        banner = say("shout.doubled", topic=card.topic) if self.game.doubled else card.topic
        return _under_banner(banner, card, sum([only_key(key) for key in self.shown]), 0)

    def cheer(self) -> str:
        if not self.game.doubled:
            return super().cheer()
        return say("shout.cheer_won" if self.game.found() == SQUARES else "shout.cheer_lost")

    def public_result(self) -> str:
        if not self.game.doubled:
            return self.result()
        return say("box.labelled", name=self.verdict(), text=self.after_review("players.award"))

    def verdict(self) -> str:
        if not self.game.doubled:
            return self.result()
        return say("shout.won" if self.game.found() == SQUARES else "shout.lost")

    def last_answers(self) -> Screen:
        """The totals head the grid, which leaves no room for them below."""
        headline = self.score_line() or self.last_turn()
        return self.revealed(self.last_card or self.card, headline, self.last_found())

    def revealed(self, card: Card, headline: str, found: int) -> Screen:
        return _under_banner(headline, card, found, ~found)


def _under_banner(banner: str, card: Card, found: int, missed: int) -> Screen:
    screen = Screen()
    screen.band(banner, 0, GRID_TOP)
    _grid(screen, card, found, missed)
    return screen


def _grid(screen: Screen, card: Card, found: int, missed: int) -> None:
    """With the answers to these two sets of squares written in, the missed ones dark."""
    under = bool(card.picture and missed)  # the pictures make room, so that no answer covers one
    if card.picture:
        screen.mark(PICTURE, 0, GRID_TOP, 0, under, text=card.picture)
    for key in range(1, SQUARES + 1):
        row, column = divmod(key - 1, 3)
        x, y = column * SQUARE_WIDTH, GRID_TOP + row * SQUARE_HEIGHT
        screen.fill(x, y, 22, 24)
        screen.text(str(key), x, y, 22, 24, 18, WHITE | CENTRE)
        square = card.squares[key - 1]
        if not (found | missed) & only_key(key):
            screen.text(
                square, x + 5, y + 22, SQUARE_BOX[0], SQUARE_BOX[1], 34, CENTRE | MATCHED | UNIFORM
            )
            continue
        answer = card.answers[key - 1].split(" / ")[0] if card.picture else card.answers[key - 1]
        style = WHITE if missed & only_key(key) else 0
        if under:
            screen.fill(x, y + SQUARE_HEIGHT - 17, SQUARE_WIDTH * style, 17)
            screen.text(
                answer, x + 2, y + SQUARE_HEIGHT - 17, SQUARE_WIDTH - 4, 16, 15, style | CENTRE
            )
            continue
        screen.text(square, x + 44, y + 2, SQUARE_WIDTH - 48, 42, 18, CENTRE)
        height = 26 if card.picture else 42
        top = y + SQUARE_HEIGHT - height
        screen.fill(x + 3, top - 2, SQUARE_WIDTH - 6, height - 2)
        if not style:
            screen.fill(x + 5, top, SQUARE_WIDTH - 10, height - 6, WHITE)
            screen.fill(x + 22, y, 20, 24)
            screen.text("✓", x + 22, y, 20, 24, 18, WHITE | CENTRE)
        screen.text(answer, x + 6, top, SQUARE_WIDTH - 12, height - 6, 24, style | CENTRE)
    for line in (1, 2):
        screen.fill(line * SQUARE_WIDTH - 1, GRID_TOP, 2, HEIGHT - GRID_TOP)
        screen.fill(0, GRID_TOP + line * SQUARE_HEIGHT - 1, WIDTH, 2)
