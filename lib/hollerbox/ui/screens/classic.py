"""Classic Outburst's own screens and cues: the offer of a topic, and the bonus answer."""

from hollerbox.games import events
from hollerbox.games.classic import CHIPS, PASS, PASS_KEY
from hollerbox.names import only_key, team_names
from hollerbox.ui import die, lights, sounds
from hollerbox.ui.art import CHIP, CHIP_SPENT
from hollerbox.ui.layout import COLUMN, HEADER, ROW, cell_origin
from hollerbox.ui.screen import CENTRE, WHITE, KeeperScreen, Screen
from hollerbox.ui.screens import players
from hollerbox.ui.screens.outburst import OutburstScreens
from hollerbox.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from hollerbox.games.classic import Rules

_PASS_TUNE = (2637, 80, 2093, 80, 1568, 160)


class Screens(OutburstScreens):
    title = "Classic Outburst"
    has_bonus = True
    game: Rules

    def status(self, playing: bool) -> dict[str, Any]:
        return {"passes": self.game.chips()}

    def tune(self, kind: int, value: int) -> tuple[int, ...]:
        game = self.game
        if kind == events.SHOW:
            return sounds.DICE
        if kind == events.CHECK and game.bonus() and value == game.dice()[0]:
            return sounds.FANFARE
        return _PASS_TUNE if kind == PASS else super().tune(kind, value)

    def key_lights(self, phase: str) -> list[int]:
        if phase == "offer":
            return lights.key_lights(only_key(PASS_KEY), lights.SOFT)
        return super().key_lights(phase)

    def dice_colours(self, phase: str) -> tuple[int, ...]:
        return (lights.WHITE,) if phase == "ready" else super().dice_colours(phase)

    def rule(self) -> str:
        game = self.game
        if not game.passed_slot:
            return say("classic.rule")
        sentence = "classic.rule_after_pass"
        if game.forced:
            sentence = "classic.rule_for_new" if game.redeals else "classic.rule_for_passed"
        return say(sentence, team=self.team, keeper=self.keeper)

    def rules_in_full(self) -> str:
        return say("classic.rules")

    def offer(self) -> KeeperScreen:
        topic = say("turn.read_your_topic") if self.card.printed else self.card.topic
        screen = KeeperScreen(topic, self.heading(), self.score_line())
        question = self.with_stakes(say("classic.offer", team=self.team))
        screen.message(question, HEADER + ROW + 8, 56, 34)
        screen.choice(PASS_KEY, say("classic.pass"), note=say("classic.cost"))
        self._passes(screen, 184)
        screen.next_step(say("classic.play"))
        return screen

    def _passes(self, screen: Screen, y: int) -> None:
        for team, left in enumerate(self.game.chips()):
            text = say("classic.passes", team=team_names[team], count=left)
            _chips(screen, text, left, CHIPS, team * COLUMN, y)

    def handover_title(self) -> str:
        return say("classic.must_play" if self.game.passed_slot else "turn.plays", team=self.team)

    def _bonus_line(self) -> str:
        d10, green = self.game.dice()
        sentence = "classic.bonus_answer" if d10 <= self.game.size else "classic.no_bonus"
        return say(sentence, number=d10, count=green)

    def task(self) -> str:
        return say("classic.task", team=self.team, text=self._bonus_line())

    def answers(self, screen: KeeperScreen, standing_out: int) -> None:
        super().answers(screen, standing_out)
        d10 = self.game.dice()[0]
        if d10 <= self.game.size:
            _bonus_frame(screen, d10, WHITE if standing_out & only_key(d10) else 0)

    def result(self) -> str:
        game = self.game
        sentence = "classic.found" if game.bonus() else "turn.found"
        return say(sentence, team=self.team, count=game.found(), size=game.size, bonus=game.bonus())

    def for_players(self, phase: str) -> Screen:
        game, screen = self.game, Screen()
        if phase == "offer":
            screen.band(self.with_stakes(say("classic.offer", team=self.team)), 0, 40)
            screen.message(self.public_topic(), 42, 118 if self.short_card() else 144, 48)
            screen.message(self.short_card(), 160, 26, 24)
            self._passes(screen, 187)
            players.score_strip(screen, game, 44)
            return screen
        if phase == "ready":
            screen.band(self.public_task(), 0, 40)
            screen.message(self.public_topic(), 44, 140, 48)
            die.both(screen, 190, game.dice())
            return screen
        if phase == "handover" and game.plays_passed_topic():
            banner = say("classic.passed", team=self.team, keeper=self.keeper)
            return players.topic(game, self.public_topic(), banner)
        return super().for_players(phase)

    def public_task(self) -> str:
        return say("players.get_ready", team=self.team) + " · " + self._bonus_line()

    def progress(self, count: int) -> str:
        d10, green = self.game.dice()
        if d10 in self.shown:
            return say("classic.progress", count=count, bonus=green)
        return super().progress(count)


def _chips(screen: Screen, text: str, left: int, whole: int, x: int, y: int) -> None:
    for chip in range(whole):
        screen.art(CHIP if chip < left else CHIP_SPENT, x + 40 + 40 * chip, y)
    screen.text(text, x + 4, y + 42, COLUMN - 8, 26, 18, CENTRE)


def _bonus_frame(screen: Screen, key: int, style: int) -> None:
    x, y = cell_origin(key)
    screen.outline(x + 1, y + 2 * style, COLUMN - 2, ROW - 4 * style, 3 - style, style)
