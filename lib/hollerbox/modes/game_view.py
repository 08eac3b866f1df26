"""What a game in play shows: its screens, its LEDs and its status."""

from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from hollerbox.games import events
from hollerbox.modes.hand import Hand
from hollerbox.modes.live_answers import LiveAnswers
from hollerbox.modes.mode import Mode
from hollerbox.names import GO
from hollerbox.ui.display import LIVE, ORDINARY, RESTFUL, URGENT, WON
from hollerbox.ui.effects import Countdown, Effects
from hollerbox.ui.lights import STEADY, key_lights
from hollerbox.ui.screen import KeeperScreen
from hollerbox.ui.screens import screens_of
from hollerbox.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from hollerbox.box import Box
    from hollerbox.games.game import Game
    from hollerbox.modes.menu import Menu
    from hollerbox.modes.mode import Job
    from hollerbox.ui.lights import Glow
    from hollerbox.ui.screen import Screen
    from hollerbox.ui.screens.turn import TurnScreens

_RECAP_MS = const(8000)


class GameView(Mode):
    """play.py adds the keys and the timer, which change all this."""

    def __init__(self, app: Box, game: Game) -> None:
        super().__init__(app)
        self.game, self.hand = game, Hand(app.deck_index(), app.memory)
        self.countdown: Countdown | None = None
        self.menu: Menu | None = None
        self._fetching = False  # whether the hand lacks a card that the screens need
        self._resuming = False  # the timer goes on as soon as the answers show
        self._live = LiveAnswers(not game.takes_late_checks())
        self._live.note(game.checked, ticks_ms())
        self._recap_at: int | None = None  # when a turn was scored whose answers were not yet seen
        self._recapping = False
        self._effects: Effects | None = None
        self._needs_players_panel = False
        self._card_screen: KeeperScreen | None = None

    def phase(self) -> str:
        """The game's phase, unless the menu is over it or its timer is stopped."""
        if self.menu:
            return "menu"
        phase = self.game.phase()
        return "paused" if phase == "running" and not self.timing else phase

    def _shows_card(self) -> bool:
        """One picture lasts from `ready` to the buzzer, and comes back before a pause ends."""
        return self.timing or (not self.menu and (self._resuming or self.phase() == "ready"))

    def status(self, now: int) -> dict[str, Any]:
        from hollerbox.report import game_fields

        return game_fields(self.screens(), self.hand.card, self.left(now))

    def scene(self) -> object:
        return self._shows_card() or self.phase(), self.game.slot(), self.menu and self.menu.page

    def waiting(self) -> bool:
        return self._fetching and not self.menu

    def waits_for_players(self) -> bool:
        return self._needs_players_panel and self._shows_card()

    def _is_live(self) -> bool:
        """Whether the players' panel follows the turn. Full refreshes would blank it meanwhile."""
        box = self.box
        return bool(
            box.two_panels and box.setting("live_panel") and not box.setting("full_refresh")
        )

    def screens(self, game: Game | None = None) -> TurnScreens:
        """Not to be kept: their code is unloaded while a card is read."""
        game, hand = game or self.game, self.hand
        screens = screens_of(game.name)(game, hand.card, hand.last_card, self.box.two_panels)
        screens.wins, screens.live = self.box.wins(), self._is_live()
        screens.rematch = self.box.rematch
        screens.shown = self._live.shown if screens.live else ()
        return screens

    def _loaded_effects(self) -> Effects:
        """Made late, so that a resumed game loads its screens once, after its card."""
        if not self._effects:
            screens = self.screens()
            self._effects = Effects(screens.scoreboard(self.game), self.screens)
            self._needs_players_panel = screens.needs_players_panel
        return self._effects

    def winner(self) -> int | None:
        return self.game.winner()

    def keeper_screen(self) -> KeeperScreen | None:
        if self.menu:
            return self.menu.screen()
        if self._fetching and not self._can_hand_over():
            return None
        if self._shows_card():
            return (self.phase() == "ready" and self._card_screen) or self.screens().ready()
        screens = self.screens()
        screen = screens.for_keeper(self.phase())
        if self.phase() == self.game.opening:
            from hollerbox.modes import first_screen

            first_screen.add_to(screen, self)
        elif self.is_blank() and not self.game.card_is_out():
            screen.notice(say("turn.no_deck"))
        return screen

    def is_blank(self) -> bool:
        """Whether a printed card stands in for want of a deck, and not by choice."""
        card = self.hand.card
        return bool(card and card.printed and not self.box.setting("printed_cards"))

    def _can_hand_over(self) -> bool:
        """That screen shows nothing of a deck's card, which can be read while the panel changes."""
        hand = self.hand
        if self.phase() != "handover" or self.box.setting("printed_cards"):
            return False
        return hand.index.is_complete() and not hand.lacks(self.game.deck_kind())

    def progress_screen(self) -> KeeperScreen | None:
        if not self.waiting():
            return None
        screen = KeeperScreen(say("card.reading"), say("card.goes_on"))
        screen.message(str(self.hand.index.progress), 96, 60, 48)
        screen.message(say("card.so_far"), 154, 32, 24)
        screen.next_step("")
        return screen

    def players_screen(self) -> Screen | None:
        if self._fetching:
            return None
        if self._recapping and self.hand.last_card:
            return self.screens().last_answers()
        phase = self.game.phase()  # the menu is the keeper's affair
        hidden = phase == "running" and not self._shows_card()
        return self.screens().for_players("paused" if hidden else phase)

    def _recap_moves_on(self, now: int) -> bool:
        """A scored turn's answers show for a while, at once; or, at a game's end, after the win."""
        spell = ticks_diff(now, self._recap_at or 0) // _RECAP_MS - (self.game.phase() == "over")
        was, self._recapping = self._recapping, spell == 0
        if spell > 0:
            self._recap_at = None
        return was != self._recapping

    def _event_for(self, key: int) -> int:
        card = self.hand.card
        return self.game.event_for(key, len(card.answers) if card else 0)

    def _after_go(self) -> Game | None:
        """The game as GO would leave it, if that is a step to a new screen."""
        step = self._event_for(GO)
        if not step or self._fetching or self.phase() in ("menu", "ready", "over"):
            return None
        upcoming = self.game.copy()
        upcoming.apply(*events.opened(step))
        return None if upcoming.phase() == "over" else upcoming

    def work_ahead(self) -> Job | None:
        """If GO would put a new topic on show, its card is drawn beforehand."""
        upcoming = self._after_go()
        return self.hand.draw_ahead(upcoming) if upcoming and upcoming.topic_is_out() else None

    def screen_ahead(self) -> KeeperScreen | None:
        """The card at once, since everyone will wait for it; any other once this one shows."""
        self._card_screen, drawn = None, self.hand.drawn
        upcoming = (self.phase() == "handover" or self.box.showing()) and self._after_go()
        if not upcoming:
            return None
        screens = self.screens(upcoming)
        if upcoming.phase() == "ready":
            self._card_screen = screens.ready()
            return self._card_screen
        if upcoming.slot() != self.game.slot() or not self.hand.card:
            if drawn:
                screens.card = drawn[0]
            elif upcoming.topic_is_out():
                return None
        return screens.for_keeper(upcoming.phase())

    def pace(self) -> int:
        if self._shows_card():
            return URGENT
        phase = self.phase()
        return WON if phase == "over" else RESTFUL if phase == "handover" else ORDINARY

    def players_pace(self) -> int:
        return LIVE if self.timing and self._live.live else self.pace()

    def left(self, now: int) -> int:
        return self.countdown.left(now) if self.countdown else self.game.left * 10

    def glow(self, now: int) -> Glow:
        if self._fetching and not self._effects:
            return key_lights(0, 0), [], STEADY
        effects = self._loaded_effects()
        keys, track, lasts = effects.glow(self.game, self.left(now), self.timing, now)
        return key_lights(0, 0) if self.menu else keys, track, lasts
