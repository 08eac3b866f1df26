"""A game on the LEDs as time passes: the timer, the scores on the move and the tumbling dice."""

from adafruit_ticks import ticks_add, ticks_diff

from hollerbox.games.events import opened
from hollerbox.hardware.pixels import TRACK_LEDS
from hollerbox.ui import sounds
from hollerbox.ui.lights import (
    AMBER,
    GREEN,
    RED,
    SOFT,
    STEADY,
    TEAM_COLOURS,
    TRACK_PACE_MS,
    dashed,
    dim,
    key_lights,
    team_pattern,
    tumbling_key,
    whole_track,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hollerbox.games.game import Game
    from hollerbox.ui.lights import Glow, Track
    from hollerbox.ui.screens.turn import TurnScreens

TUMBLE_MS = 900
SHARING_MS = 512
LAST_SECONDS = 10
_HURRY = dashed(AMBER, 1, 1)
_TIME_UP = dashed(RED, 5, 5)


class Countdown:
    """The sand timer."""

    def __init__(self, left: int, now: int) -> None:
        self.started_at = now
        self._ends_at = ticks_add(now, left)
        self._ticked = min((left + 999) // 1000, LAST_SECONDS + 1)

    def left(self, now: int) -> int:
        return max(0, ticks_diff(self._ends_at, now))

    def should_tick(self, left: int) -> bool:
        """True once as each of the last seconds begins."""
        second = (left + 999) // 1000
        if second >= self._ticked:
            return False
        self._ticked = second
        return True


def timer_track(
    left: int, whole: int, colour: int, running: bool, team: int = 0
) -> tuple[Track, int]:
    """The draining track, and the ms until it changes."""
    if not left:
        return whole_track(_TIME_UP), STEADY
    left = max(left, 2 * TRACK_PACE_MS)  # still at the very end, or the red would wait its turn
    lit = min(TRACK_LEDS, (left * TRACK_LEDS + whole - 1) // whole)
    if not running:
        return [(0, lit, dashed(dim(colour), 1, 3))], STEADY
    hurry = left <= LAST_SECONDS * 1000
    pattern = _HURRY if hurry else team_pattern(team, colour >> 1 & 0x7F7F7F)
    return [(0, lit, pattern)], min(STEADY, left - (lit - 1) * whole // TRACK_LEDS)


class Exies:
    """The Outbursts' scores. They walk to their spaces, and take turns on one. Blue's winks."""

    def __init__(self, game: Game) -> None:
        self._spaces = _spaces(game)
        self._moved_at = 0

    def moving(self, game: Game) -> bool:
        return self._spaces != _spaces(game)

    def track(self, game: Game, now: int) -> tuple[Track, int]:
        """The track, and the ms until it changes."""
        spaces, goals = self._spaces, _spaces(game)
        since = ticks_diff(now, self._moved_at)
        if spaces != goals and not 0 <= since < TRACK_PACE_MS:
            self._moved_at, since = now, 0
            for team, goal in enumerate(goals):
                gap = goal - spaces[team]
                spaces[team] += (gap + 7) // 8 if gap > 0 else gap // 8
        # An Exie still at Start waits, dim, on the first space.
        runs: Track = [
            (max(space - 1, 0), 1, colour if space else dim(colour))
            for space, colour in zip(spaces, TEAM_COLOURS)
        ]
        if spaces != goals:
            return runs, TRACK_PACE_MS - since
        beat, into_it = divmod(now, SHARING_MS)
        if runs[0][0] == runs[1][0]:
            runs = [runs[beat % 2]]
        elif beat % 2:
            runs[1] = (runs[1][0], 1, dim(TEAM_COLOURS[1] if spaces[1] else dim(TEAM_COLOURS[1])))
        return runs, SHARING_MS - into_it


def _spaces(game: Game) -> list[int]:
    """Another Finish is scaled to the track."""
    return [min(TRACK_LEDS, -(-score * TRACK_LEDS // game.finish)) for score in game.scores()]


class Pegs:
    """Shout!'s scores, in rows of ones and tens. A peg is worth the last digit of its space."""

    def __init__(self, game: Game) -> None:
        pass

    def moving(self, game: Game) -> bool:
        return False

    def track(self, game: Game, now: int) -> tuple[Track, int]:
        runs: Track = []
        for team, score in enumerate(game.scores()):
            start, colour = 30 * team, TEAM_COLOURS[team]
            runs.append((start + 9, 1, SOFT))  # between the two rows
            if score % 10:
                runs.append((start + score % 10 - 1, 1, colour))
            if score >= 10:
                runs.append((start + 9 + score // 10, 1, colour))
        return runs, STEADY


class Effects:
    """The game's own `screens` choose its tunes and what its key LEDs show."""

    def __init__(self, scoreboard: Exies | Pegs, screens: Callable[[Game], TurnScreens]) -> None:
        self._scoreboard, self._screens = scoreboard, screens
        # What the screens chose, kept because they may have been unloaded since.
        self._chosen_for: str | None = None
        self._colours: tuple[int, ...] = ()
        self._steady_keys: list[int] = []
        self._thrown_at: int | None = None

    def outdate(self) -> None:
        self._chosen_for = None

    def moving(self, game: Game) -> bool:
        shows_scores = game.phase() not in ("running", "review")
        return self._thrown_at is not None or (shows_scores and self._scoreboard.moving(game))

    def step_taken(self, game: Game, happening: int, now: int) -> tuple[int, ...]:
        """Start any animation for the step that `game` has just taken, and return its tune."""
        self.outdate()
        tune = self._screens(game).tune(*opened(happening))
        if tune is sounds.DICE:
            self._thrown_at = now
        return tune

    def glow(self, game: Game, left: int, timing: bool, now: int) -> Glow:
        phase = game.phase()
        if phase == "running" or (phase == "review" and not left):
            self._thrown_at = None
            track, lasts = timer_track(
                left, game.seconds() * 1000, TEAM_COLOURS[game.playing], timing, game.playing
            )
            return key_lights(game.checked, GREEN), track, lasts
        track, lasts = self._scoreboard.track(game, now)
        winner = game.winner()
        if winner is not None and not self._scoreboard.moving(game):
            track = whole_track(team_pattern(winner, dim(TEAM_COLOURS[winner]))) + track
        keys = self._keys(game, phase, now)
        return keys, track, min(lasts, STEADY if self._thrown_at is None else 40)

    def _keys(self, game: Game, phase: str, now: int) -> list[int]:
        if phase == "review":
            self._thrown_at = None
            return key_lights(game.checked, GREEN)
        if self._chosen_for != phase:
            screens, self._chosen_for = self._screens(game), phase
            self._colours = screens.dice_colours(phase)
            self._steady_keys = screens.key_lights(phase)
        colours = self._colours
        elapsed = TUMBLE_MS if self._thrown_at is None else ticks_diff(now, self._thrown_at)
        if not colours or elapsed >= TUMBLE_MS:
            self._thrown_at = None
        if not colours:
            return self._steady_keys
        keys, dice = key_lights(game.checked, dim(GREEN)), game.dice()
        for die, colour in enumerate(colours):
            keys[dice[die] - 1 if self._thrown_at is None else tumbling_key(elapsed, die)] = colour
        return keys
