"""Original Outburst's own screens and cues: the bonus throw."""

from hollerbox.ui import die
from hollerbox.ui.lights import WHITE
from hollerbox.ui.screen import KeeperScreen
from hollerbox.ui.screens import players
from hollerbox.ui.screens.outburst import OutburstScreens
from hollerbox.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hollerbox.games.original import Rules
    from hollerbox.ui.screen import Screen


class Screens(OutburstScreens):
    title = "Original Outburst"
    has_bonus = True
    game: Rules

    def rule(self) -> str:
        return say("original.rule")

    def rules_in_full(self) -> str:
        return say("original.rules")

    def dice_colours(self, phase: str) -> tuple[int, ...]:
        return (WHITE,) if phase == "bonus" else super().dice_colours(phase)

    def after_review(self, sentence: str = "original.throw") -> str:
        return super().after_review(sentence)

    def bonus(self) -> KeeperScreen:
        game = self.game
        d10, bonus = game.dice()[0], game.bonus()
        sentence = "original.with_bonus" if bonus else "original.without_bonus"
        title = say(sentence, found=game.found(), bonus=bonus, count=game.award()[1])
        screen = KeeperScreen(title, self.result(), self.score_line())
        die.both(screen, 72, game.dice())
        if d10 > game.size:
            screen.message(say("original.no_answer", number=d10), 186, 80, 24)
        else:
            sentence = "original.was_found" if bonus else "original.was_missed"
            screen.message(say(sentence, number=d10), 182, 26, 18)
            screen.message(self.card.answers[d10 - 1], 208, 62, 34)
        screen.next_step(say("original.score"))
        return screen

    def for_players(self, phase: str) -> Screen:
        if phase != "bonus":
            return super().for_players(phase)
        game = self.game
        banner = say("original.bonus" if game.bonus() else "original.no_bonus")
        screen = players.topic(game, "", banner)
        die.both(screen, 44, game.dice())
        d10 = game.dice()[0]
        if d10 > game.size:
            named = say("original.no_answer", number=d10)
        elif d10 in self.shown or not game.left:  # otherwise it waits for the scoring
            named = self.card.answers[d10 - 1]
        else:
            named = say("original.was_found" if game.bonus() else "original.was_missed", number=d10)
        screen.message(named, 150, 52, 34)
        screen.message(self.after_review("original.total"), 202, 52, 48)
        return screen
