"""A game in play: turns keys, the flip and the clock into events, and keeps the timer."""

from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from hollerbox.games import events
from hollerbox.games.events import MARK_MS, event
from hollerbox.games.history import History
from hollerbox.modes.game_view import GameView
from hollerbox.modes.live_answers import LiveAnswers
from hollerbox.names import BACK, GO, MENU
from hollerbox.ui import sounds
from hollerbox.ui.effects import Countdown
from hollerbox.ui.lights import STEADY
from hollerbox.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hollerbox.box import Box
    from hollerbox.modes.mode import Job

_REMATCH = 1
_LATE_CLUE_MS = const(3000)


class Play(GameView):
    def __init__(self, app: Box, history: History) -> None:
        super().__init__(app, history.game)
        self.history, self._memory = history, app.memory
        self._just_started, self._undoing = True, False
        self._flipped = False  # over, with the card showing: the timer starts as it comes back
        self._stopped_at: int | None = None
        self._unsounded = 0  # a check, whose LED comes before its tune
        self._follow()

    def busy(self) -> bool:
        moving = self._effects and self._effects.moving(self.game)
        return bool(self._fetching or (self._resuming and not self.menu) or moving)

    def waits_for_screen(self, key: int) -> bool:
        if self.timing or key in (BACK, MENU):
            return False
        game = self.game
        checks = key < GO and self.phase() == "review" and (game.left or game.takes_late_checks())
        return not checks

    def press(self, key: int, when: int) -> None:
        if self.countdown and not self.countdown.left(when):
            self._stop_timer(when)  # the buzzer came first, though no tick has seen it yet
            if key >= GO or not self.game.takes_late_checks():
                return
        phase = self.phase()
        if self.menu:
            self.menu.press(key)
        elif key == MENU:
            self._card_screen = None  # the heap is at its fullest with the menu open
            from hollerbox.modes.menu import Menu

            self._resuming = self._resuming or self.timing
            self._stop_timer(when)
            self.menu = Menu(self)
        elif key == BACK:
            self._undo()
        elif phase == "over":
            if key == GO:
                self.quit()
            elif key == _REMATCH:
                self._memory.quit_game(self.game.winner())
                self.box.sound(sounds.KEY)
                self.box.rematch = True
                self.box.start_game(self.history.number)
        elif phase == self.game.opening and not self.game.event_for(key, 0):
            from hollerbox.modes import first_screen

            first_screen.press(self, key)
        elif phase == "review" and self._is_late_clue(key, when):
            self.box.signal_wait()
        elif phase == "paused" and key == GO:
            self._resume(when)
        else:
            step = 0 if phase == "paused" else self._event_for(key)
            if not step and phase in ("ready", "paused"):  # the timer is not running
                self.box.signal_wait()
                self.box.sound(sounds.NOT_YET)
            self.do(step, when)

    def _is_late_clue(self, key: int, when: int) -> bool:
        """The keeper was still reading at the buzzer, so this key does not mean a right guess."""
        game, stopped_at = self.game, self._stopped_at
        if game.left or game.takes_late_checks() or stopped_at is None:
            return False
        return game.found() < key < GO and ticks_diff(when, stopped_at) < _LATE_CLUE_MS

    def _resume(self, now: int) -> None:
        if not self._resuming:
            self._resuming = True
            self._live.restart(now)

    def times_go(self, when: int) -> bool:
        return bool(self.countdown and self.countdown.left(when))

    def go_timed(self, held: bool, pressed_at: int, now: int) -> None:
        running_ms = ticks_diff(pressed_at, self.countdown.started_at) if self.countdown else -1
        if running_ms >= 0:
            self.do(self.game.event_for_go(held, running_ms), now)
            self.box.changed()

    def turned(self, over: bool, now: int) -> None:
        phase = self.phase()
        if phase == "ready" and over:
            self._flipped = self.box.showing()
            if not self._flipped:
                self.box.signal_wait()
        elif phase == "ready" and self._flipped:
            self.do(events.START, now)
        elif phase == "running" and over:
            self._stop_timer(now)
            self.box.sound(sounds.PAUSE if self.game.left else sounds.BUZZER)
        elif phase == "paused":
            self._resuming = False
            if not over:
                self._resume(now)

    def tick(self, now: int) -> int:
        countdown, box = self.countdown, self.box
        if not countdown:
            if self._recap_at is not None and self._recap_moves_on(now):
                box.changed()
            if not (box.two_panels or self._fetching) and self.hand.put_back_picture():
                self._follow()
                box.changed()
            if self._resuming and not self.menu and box.showing() and not box.is_over():
                self._start_timer(now)
                box.sound(sounds.START)
                box.changed()
            return STEADY
        left = countdown.left(now)
        if not left:
            self._stop_timer(now)
            box.changed()
        elif left <= (self.game.left * 10 - 1) // MARK_MS * MARK_MS:
            self._record(event(events.MARK, (left + MARK_MS - 1) // MARK_MS))
        elif countdown.should_tick(left):
            box.sound(sounds.TICK)
        elif self._is_live() and self._live.has_news(now):
            box.players_changed()
        return left

    def do(self, happening: int, when: int) -> None:
        """Take a step in the game."""
        if not happening:
            return
        game = self.game
        kind, value = events.opened(happening)
        if kind == events.SHOW:
            self.hand.deal(game)
        elif kind == events.END or (kind == events.CHECK and game.completes_card(value)):
            self._stop_timer(when)
        before_the_buzzer = game.left
        self._record(happening)
        # Answers that the buzzer has shown are not shown again in place of a new topic.
        if kind == events.SCORE and (before_the_buzzer or game.phase() == "handover"):
            self._recap_at, self._recapping = when, game.phase() != "over"
        if kind == events.CHECK:
            self._unsounded = happening
            return
        self.box.sound(self._loaded_effects().step_taken(game, happening, when))
        if kind == events.START:
            self._live = LiveAnswers(not game.takes_late_checks())
            self._live.note(game.checked, when)
            self._live.restart(when)
            self._start_timer(when)
        else:
            self._follow()

    def answered(self, now: int) -> None:
        self._live.note(self.game.checked, now)
        if self._unsounded:
            self.box.sound(self._loaded_effects().step_taken(self.game, self._unsounded, now))
            self._unsounded = 0

    def close_menu(self) -> None:
        self.menu = None
        self._live.restart(ticks_ms())

    def quit(self) -> None:
        history, winner, deals = self.history, self.game.winner(), self._memory.deals[-3:]
        finished = self.game.phase() == "over"
        self._memory.quit_game(winner)
        self.box.go_home()
        if finished:
            self.box.last_game = [history.checkpoint()] + history.events, deals, winner

    def _record(self, happening: int) -> None:
        self._recap_at, self._recapping, self._flipped = None, False, False
        self.history.add(happening)
        self.game = self.history.game
        if self._effects:
            self._effects.outdate()
        self._memory.add_event(happening)

    def _undo(self) -> None:
        if self.history.last_step() >= 0:
            self._record(events.UNDO)
            self.box.sound(sounds.UNCHECK)
            self._follow(True)
        elif self.game.phase() == self.game.opening:
            self.quit()
        else:
            self.box.signal_wait()

    def _start_timer(self, now: int) -> None:
        self.countdown = Countdown(self.game.left * 10, now)
        self.timing, self._resuming = True, False

    def _stop_timer(self, now: int) -> None:
        if self.countdown:
            left = self.countdown.left(now)
            self.countdown, self.timing, self._stopped_at = None, False, now
            self._record(event(events.CLOCK, (left + 9) // 10))
            if not left:
                self.box.sound(sounds.BUZZER)
                self.box.stay_awake()

    def _follow(self, undoing: bool = False) -> None:
        """Bring the timer and the cards into line with the game, after it has changed."""
        game, hand = self.game, self.hand
        if game.phase() != "running":
            self.countdown, self.timing, self._resuming = None, False, False
        self._fetching, self._undoing = bool(hand.follow(game, self.box.two_panels)), undoing
        if self._fetching:
            return
        if hand.news:
            self.box.announce(hand.news)
            hand.news = ""
        if not hand.has_lost(game):
            if game.topic_is_out():
                hand.deal(game)
        elif game.card_is_out() and (undoing or not self._just_started):
            hand.use_blank(game)  # undoing must not cost the checks or the points
        elif undoing and self.history.last_step() >= 0:
            self._record(events.UNDO)  # another card here would only bring BACK round again
            self._follow(True)
        else:
            hand.news = say("card.gone")
            self._record(events.NEW_CARD)
            self._follow()
        self._just_started = False

    def work(self) -> Job | None:
        return self._fetch() if self._fetching else None

    def _fetch(self) -> Job:
        yield from self.hand.follow(self.game, self.box.two_panels) or ()
        self._follow(self._undoing)
