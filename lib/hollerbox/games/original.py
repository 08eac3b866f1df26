"""Original Outburst: a point for each answer, and then two dice for a bonus."""

from hollerbox.games import events
from hollerbox.games.outburst import Outburst
from hollerbox.names import GO


class Rules(Outburst):
    name = "original"
    own_stages = Outburst.own_stages + " bonus:9"
    most_points = 13

    def card_is_out(self) -> bool:
        return self.phase() == "bonus" or super().card_is_out()

    def dice(self) -> tuple[int, ...]:
        return self.bonus_dice(self.turn) if self.stage == "bonus" else super().dice()

    def event_for(self, key: int, size: int) -> int:
        if key == GO and self.stage in ("review", "bonus"):
            return events.NEXT if self.stage == "review" else events.SCORE
        return super().event_for(key, size)

    def apply(self, kind: int, value: int) -> None:
        if kind == events.NEXT and self.stage == "review":
            self.stage = "bonus"
        else:
            super().apply(kind, value)
