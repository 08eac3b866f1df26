"""How the Outbursts open: the Cardinal Rule, and the roll to see who starts."""

from hollerbox.decks.card import Card
from hollerbox.games import events
from hollerbox.ui import sounds
from hollerbox.ui.lights import TEAM_COLOURS
from hollerbox.ui.screens.turn import TurnScreens

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hollerbox.games.outburst import Outburst
    from hollerbox.ui.screen import KeeperScreen, Screen


class OutburstScreens(TurnScreens):
    has_bonus = False
    game: Outburst

    def tune(self, kind: int, value: int) -> tuple[int, ...]:
        thrown = kind == events.NEXT and self.game.dice()
        return sounds.DICE if thrown else super().tune(kind, value)

    def dice_colours(self, phase: str) -> tuple[int, ...]:
        return TEAM_COLOURS if phase == "roll_off" else ()

    def intro(self) -> KeeperScreen:
        from hollerbox.ui.screens import opening

        return opening.intro(self)

    def roll_off(self) -> KeeperScreen:
        from hollerbox.ui.screens import opening

        return opening.roll_off(self)

    def revealed(self, card: Card, headline: str, found: int) -> Screen:
        """Once the dice are thrown, the answer that they name has its bonus beside it."""
        game, answers = self.game, card.answers[:]
        dice = game.bonus_dice(game.turn - 1) if card is self.last_card else game.dice()
        if self.has_bonus and dice and dice[0] <= len(answers):
            answers[dice[0] - 1] += f" (+{dice[1]})"
        return super().revealed(Card(card.topic, answers), headline, found)

    def for_players(self, phase: str) -> Screen:
        if phase in ("intro", "roll_off"):
            from hollerbox.ui.screens import opening

            return opening.for_players(self, phase)
        return super().for_players(phase)
