"""What every game shows, lights, sounds and reports. A method named for a phase draws it."""

from hollerbox.games import events
from hollerbox.names import full_name, keys_up_to, only_key, team_names, with_number
from hollerbox.ui import sounds
from hollerbox.ui.effects import Exies
from hollerbox.ui.layout import HEADER
from hollerbox.ui.lights import GREEN, TEAM_COLOURS, key_lights, team_keys
from hollerbox.ui.screen import MATCHED, KeeperScreen, Screen
from hollerbox.ui.screens import players
from hollerbox.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from hollerbox.decks.card import Card
    from hollerbox.games.game import Game
    from hollerbox.ui.effects import Pegs


class TurnScreens:
    """A game's own subclass narrows `game` to its own rules."""

    title = ""
    scoreboard: type[Exies] | type[Pegs] = Exies
    needs_players_panel = False  # whether the timer must wait for it too
    decks: tuple[tuple[str, str], ...] = (("outburst", "Outburst"),)  # kinds dealt from, and names

    game: Game
    card: Card  # None in the phases that have none
    shown: Sequence[int] = ()  # the checked keys whose answers the players may see, oldest first
    live = True  # whether their panel follows the turn at all
    wins: Sequence[int] = (0, 0)  # the games won
    rematch = False

    def __init__(
        self,
        game: Game,
        card: Card | None = None,
        last_card: Card | None = None,
        two_panels: bool = True,
    ) -> None:
        self.game, self.last_card, self.two_panels = game, last_card, two_panels
        self.card = card  # type: ignore[assignment]
        self.team, self.keeper = team_names[game.playing], team_names[1 - game.playing]

    def status(self, playing: bool) -> dict[str, Any]:
        """The game's own status fields. `playing` is false at its opening, and once it is over."""
        return {}

    def tune(self, kind: int, value: int) -> tuple[int, ...]:
        """For the step just taken. With sounds.DICE, the dice tumble on the key LEDs too."""
        game = self.game
        if kind == events.CHECK:
            if not game.is_checked(value):
                return sounds.UNCHECK
            return sounds.FANFARE if game.found() == game.size else sounds.CHECK
        if game.phase() == "over":
            return sounds.WIN
        if kind == events.END:
            return sounds.PAUSE
        return sounds.START if kind == events.START else sounds.KEY

    def key_lights(self, phase: str) -> list[int]:
        """The key LEDs, outside a running turn."""
        winner = self.game.winner()
        if winner is not None:
            return team_keys(10, winner, TEAM_COLOURS[winner])
        return key_lights(self.game.checked, GREEN)

    def dice_colours(self, phase: str) -> tuple[int, ...]:
        """A colour for each of the game's dice that lights the key of its number."""
        return ()

    def for_keeper(self, phase: str) -> KeeperScreen:
        screen: KeeperScreen = getattr(self, phase)()
        return screen

    def heading(self) -> str:
        return self.title

    def rule(self) -> str:
        """The round's rule in a line or two."""
        raise NotImplementedError

    def rules_in_full(self) -> str:
        """For the menu."""
        raise NotImplementedError

    def cards_needed(self, kind: str) -> int:
        """For a whole game, with none coming round again."""
        return self.game.finish // 4

    def score_line(self) -> str:
        orange, blue = self.game.scores()
        return say("turn.scores", orange=with_number(0, orange), blue=with_number(1, blue))

    def last_turn(self, sentence: str = "turn.scored") -> str:
        game = self.game
        if not game.turn:
            return ""
        return say(sentence, team=team_names[game.last_scorer], count=game.last_points)

    def handover(self) -> KeeperScreen:
        screen = KeeperScreen(self.next_up(), self.heading(), self.last_turn())
        self.race(screen, HEADER + 8, 84)
        lines = say("turn.take_the_box", team=full_name(1 - self.game.playing)).split("\n")
        for row, line in enumerate(lines):
            screen.message(line, 162 + 28 * row, 30, 24, MATCHED)
        printed = self.card and self.card.printed  # a deck's card may still be being read
        screen.message(
            say("turn.own_card", text=self.rule()) if printed else self.rule(), 222, 50, 18
        )
        screen.next_step(say("turn.show"))
        return screen

    def race(self, screen: Screen, y: int, height: int) -> None:
        players.scores(screen, self.game, y, height)

    def handover_title(self) -> str:
        return say("turn.plays", team=self.team)

    def ready(self) -> KeeperScreen:
        """Also the picture while the timer runs, so its words must be true then too."""
        screen = KeeperScreen(self.card.topic, self.task(), self.how_to_end())
        self.answers(screen, 0)
        screen.hint(self.first_move(), "keys.undo", "timer.start", "keys.more", "timer.end")
        return screen

    def task(self) -> str:
        return say("turn.task", team=self.team)

    def how_to_end(self) -> str:
        return say("turn.how_to_end")

    def first_move(self) -> str:
        return say("turn.how_to_start")

    def answers(self, screen: KeeperScreen, standing_out: int) -> None:
        card = self.card
        squares = card.squares and not card.picture
        size = 18 if squares or max([len(answer) for answer in card.answers]) > 14 else 24
        for key, answer in enumerate(card.answers, 1):
            square = card.squares[key - 1] if squares else ""
            screen.answer(key, answer, size, standing_out & only_key(key), square)

    def review(self) -> KeeperScreen:
        missed = keys_up_to(self.game.size) & ~self.game.checked
        aside = "turn.read_missed" if missed else "turn.every_one"
        return self._review(self.result(), say(aside), missed)

    def _review(self, result: str, aside: str, standing_out: int) -> KeeperScreen:
        kicker = result if self.game.left else say("turn.time_up", text=result)
        screen = KeeperScreen(self.card.topic, kicker, aside)
        self.answers(screen, standing_out)
        screen.next_step(self.after_review())
        return screen

    def result(self) -> str:
        return say("turn.found", team=self.team, count=self.game.found(), size=self.game.size)

    def after_review(self, sentence: str = "turn.award") -> str:
        team, points = self.game.award()
        return say(sentence, team=team_names[team], count=points)

    def paused(self) -> KeeperScreen:
        playing = say("turn.plays", team=self.team)
        screen = KeeperScreen(say("timer.paused"), playing, self.score_line())
        self.time_left(screen, 80)
        screen.message(say("timer.checked", count=self.game.found()), 184, 32, 24)
        screen.message(say("timer.how_to_resume"), 224, 44, 18)
        screen.next_step(say("timer.resume"))
        return screen

    def time_left(self, screen: Screen, y: int) -> None:
        seconds = (self.game.left + 99) // 100
        screen.message(str(seconds), y, 60, 48)
        screen.message(say("timer.left", count=seconds), y + 58, 32, 24)

    def over(self) -> KeeperScreen:
        from hollerbox.ui import ending

        return ending.for_keeper(self)

    def for_players(self, phase: str) -> Screen:
        """The players' panel. Until the buzzer or the scoring, its only answers are `shown`."""
        game = self.game
        if phase == "ready":
            return players.topic(game, self.public_topic(), self.public_task())
        if phase == "running":
            return self.following()
        if phase == "paused":
            return players.topic(game, self.public_topic(), say("timer.paused"))
        if phase == "review" and (game.left or self.card.printed):  # BACK can still resume it
            return players.topic(game, self.cheer(), self.ending(), self.public_result())
        if phase == "review":
            return self.revealed(self.card, say("turn.time_up", text=self.verdict()), game.checked)
        if phase == "over":
            from hollerbox.ui import ending

            return ending.for_players(self)
        if self.last_card:
            return self.last_answers()
        return players.standings(game, self.next_up(), self.rule())

    def last_answers(self) -> Screen:
        """Those of the turn that has just been scored."""
        headline = self.last_turn()
        if self.game.phase() == "handover":
            headline += " · " + self.next_up()
        return self.revealed(self.last_card or self.card, headline, self.last_found())

    def short_card(self) -> str:
        """For before a team stakes anything on a topic."""
        size = len(self.card.answers)
        return say("players.short_card", count=size) if size < 10 else ""

    def following(self) -> Screen:
        answers = [] if self.card.printed else [self.card.answers[key - 1] for key in self.shown]
        progress = self.progress(len(self.shown))
        goal = 0 if self.card.printed else self.goal()
        return players.following(self.public_topic(), answers, self.call(), progress, goal)

    def call(self) -> str:
        """What the players are told while the timer runs."""
        return say("players.shout", team=self.team)

    def goal(self) -> int:
        """How many answers they are after."""
        return self.game.size

    def progress(self, count: int) -> str:
        return say("players.found", count=count, size=self.goal()) if self.live else ""

    def ending(self) -> str:
        return say("players.turn_over" if self.game.left else "timer.time_up")

    def cheer(self) -> str:
        """In large type, when a turn is over and its answers can't be shown."""
        return say("turn.every_one") if self.game.found() == self.game.size else self.public_topic()

    def public_result(self) -> str:
        return self.result()

    def verdict(self) -> str:
        """In a few words, above the answers."""
        return self.public_result()

    def revealed(self, card: Card, headline: str, found: int) -> Screen:
        return players.recap(self.game, card, headline, found)

    def public_topic(self) -> str:
        return say("players.listen") if self.card.printed else self.card.topic

    def public_task(self) -> str:
        return say("players.get_ready", team=full_name(self.game.playing))

    def next_up(self) -> str:
        return self.with_stakes(self.handover_title())

    def with_stakes(self, text: str) -> str:
        game = self.game
        own, other = game.scores()[game.playing], game.scores()[1 - game.playing]
        if other >= game.finish and other > own:
            return say("players.last_chance", text=text)
        in_reach = game.turn and own + game.most_points >= game.finish
        return say("players.match_point", text=text) if in_reach else text

    def last_found(self) -> int:
        return self.game.last_checked
