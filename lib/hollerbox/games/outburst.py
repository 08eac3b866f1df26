"""What the Outbursts share: the Cardinal Rule is read, and the teams roll to see who starts."""

from hollerbox.chance import throw
from hollerbox.games import events
from hollerbox.games.game import Game
from hollerbox.names import GO


class Outburst(Game):
    opening = "intro"
    own_stages = "intro:0 roll_off:1"

    def roll_off(self) -> tuple[int, int]:
        """Orange's d10 and Blue's. A tie is rolled again."""
        die = 2  # 0 and 1 are the bonus dice
        while True:
            orange, blue = throw(10, self.seed, 0, die), throw(10, self.seed, 0, die + 1)
            if orange != blue:
                return orange, blue
            die += 2

    def bonus_dice(self, turn: int) -> tuple[int, int]:
        """For the games that have them: the d10, which names an answer, and the green die."""
        return throw(10, self.seed, turn, 0), throw(3, self.seed, turn, 1)

    def dice(self) -> tuple[int, ...]:
        return self.roll_off() if self.stage == "roll_off" else ()

    def bonus(self) -> int:
        """The green die's points, if the team found the answer that the d10 names."""
        dice = self.dice()
        return dice[1] if dice and self.is_checked(dice[0]) else 0

    def award(self) -> tuple[int, int]:
        return self.playing, self.found() + self.bonus()

    def event_for(self, key: int, size: int) -> int:
        if key == GO and self.stage in ("intro", "roll_off"):
            return events.NEXT
        return super().event_for(key, size)

    def apply(self, kind: int, value: int) -> None:
        if kind == events.NEXT and self.stage == "intro":
            orange, blue = self.roll_off()
            self.stage, self.playing = "roll_off", int(blue > orange)
        elif kind == events.NEXT and self.stage == "roll_off":
            self.begin_turn()
        else:
            super().apply(kind, value)
