"""The thirteen keys. `keypad` scans them in an interrupt, so a busy loop loses no press."""

import time

import digitalio
import keypad
from adafruit_ticks import ticks_diff, ticks_ms
from microcontroller import delay_us
from micropython import const

from hollerbox.names import GO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

TAPPED, HELD, UNCLEAR = 1, 2, 3

_BOUNCE_MS = const(25)  # contacts chatter for less than this, and no finger is as quick
_TAP_MS = const(500)  # any longer may be a hold that was let go too soon
_HOLD_MS = const(920)  # with the loop's ticks on top, just under the promised second


class Keys:
    def __init__(self, pins: list[Pin]) -> None:
        # keypad gives no press for a key that is already down, so those are read first.
        self.held_at_start = [key for key, pin in enumerate(pins, 1) if _is_down(pin)]
        self._scanner = keypad.Keys(
            pins, value_when_pressed=False, interval=0.001, debounce_threshold=2
        )
        self._queue = self._scanner.events
        self._event = keypad.Event()
        self._released_at: list[int | None] = [None] * (len(pins) + 1)
        self.pressed_at = self.go_pressed_at = 0
        self._go_down = self._timing_go = False

    def next_press(self) -> int:
        """The next key pressed, or 0. `pressed_at` says when."""
        event = self._event
        while self._queue.get_into(event):
            key = event.key_number + 1
            if key == GO:
                self._go_down = event.pressed
            released = self._released_at[key]
            if not event.pressed:
                self._released_at[key] = event.timestamp
            elif released is None or not 0 <= ticks_diff(event.timestamp, released) < _BOUNCE_MS:
                self.pressed_at = event.timestamp
                return key
        if self._queue.overflowed:  # GO's release may be among the events lost
            self._queue.clear()
            self._go_down = self._timing_go = False
        return 0

    def time_go(self) -> None:
        """Have `go_outcome` tell, once it is known, whether this press of GO is a tap or a hold."""
        self._timing_go, self.go_pressed_at = True, self.pressed_at

    def go_outcome(self) -> int:
        if not self._timing_go:
            return 0
        if self._go_down:
            outcome = HELD if ticks_diff(ticks_ms(), self.go_pressed_at) >= _HOLD_MS else 0
        else:
            released_at = self._released_at[GO] or 0
            outcome = TAPPED if ticks_diff(released_at, self.go_pressed_at) < _TAP_MS else UNCLEAR
            outcome *= ticks_diff(ticks_ms(), released_at) >= _BOUNCE_MS
        self._timing_go = not outcome
        return outcome

    def pending(self) -> bool:
        """Whether a press has yet to be read, or to turn out a tap or a hold."""
        return bool(self._queue) or self._timing_go

    def nap(self, ms: int, step: int = 1) -> None:
        """Sleep for about `ms`, looking for a key every `step` ms."""
        queue, seconds = self._queue, step / 1000
        while ms > 0 and not queue:
            time.sleep(seconds)
            ms -= step


def _is_down(pin: Pin) -> bool:
    with digitalio.DigitalInOut(pin) as line:  # type: ignore[call-arg]
        line.switch_to_input(digitalio.Pull.UP)
        delay_us(200)  # the pull-up takes 10 to charge a metre of wire
        return not line.value
