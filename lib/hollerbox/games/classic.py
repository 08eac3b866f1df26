"""Classic Outburst: three pass chips a team, and the bonus dice thrown before the timer."""

from hollerbox.games import events
from hollerbox.games.outburst import Outburst
from hollerbox.names import GO

CHIPS = 3
PASS_KEY = 1

PASS = 12  # its own event


class Rules(Outburst):
    name = "classic"
    own_stages = Outburst.own_stages + " offer:10"
    own_fields = "orange_passed:2 blue_passed:2 passed_slot:14 forced:1"
    most_points = 13

    orange_passed = blue_passed = 0  # the chips spent
    passed_slot = 0  # the card that was passed, until the other team has played it
    forced = 0  # whether this is the turn in which they do

    def chips(self) -> list[int]:
        return [CHIPS - self.orange_passed, CHIPS - self.blue_passed]

    def plays_passed_topic(self) -> bool:
        return bool(self.forced) and not self.redeals

    def turns_are_equal(self) -> bool:
        """A passed topic is an extra turn, which must be played but is not counted."""
        return not (self.passed_slot or (self.turn - self.orange_passed - self.blue_passed) % 2)

    def topic_is_out(self) -> bool:
        return self.phase() == "offer"

    def slot(self) -> int:
        return self.passed_slot if self.plays_passed_topic() else super().slot()

    def dice(self) -> tuple[int, ...]:
        return self.bonus_dice(self.turn) if self.card_is_out() else super().dice()

    def event_for(self, key: int, size: int) -> int:
        if self.stage == "offer":
            return events.NEXT if key == GO else PASS if key == PASS_KEY else 0
        return super().event_for(key, size)

    def apply(self, kind: int, value: int) -> None:
        offered = self.stage == "offer"
        if kind == PASS:
            self.orange_passed += 1 - self.playing
            self.blue_passed += self.playing
            self.passed_slot = self.slot()
            super().apply(events.NEW_CARD, 0)  # which they must play
        elif kind == events.NEXT and offered:
            self.stage = "handover"
        else:
            super().apply(kind, value)
            if kind == events.NEW_CARD and offered:  # from the menu: it costs no chip
                self.stage = "offer"

    def begin_turn(self) -> None:
        self.put_card_away()
        if self.forced:  # the team's own turn is still to come
            self.forced = self.passed_slot = 0
            self.playing = self.last_player
        elif self.passed_slot:
            self.forced = 1
        if not self.forced and self.chips()[self.playing]:
            self.stage = "offer"
