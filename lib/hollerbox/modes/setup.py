"""The choices for an evening, a key away from a game's first screen. They are remembered."""

from hollerbox import words
from hollerbox.decks.pile import UK_DECK, US_DECK
from hollerbox.modes import settings
from hollerbox.names import AUDIENCES
from hollerbox.words import say

_AUDIENCE_NAMES = ("audience.children", "audience.family", "audience.everyone")
_REGION = "region"  # not a setting, but which of two decks are left out
_REGIONS = ("setup.both", "setup.uk", "setup.us", "setup.neither")


class Page(settings.Page):
    title, way_back = "setup.title", "setup.done"
    rows = [
        ("length", "setup.length", ("setup.full", "setup.short")),
        ("equal_turns", "setup.equal_turns", ("setting.off", "setting.on")),
        (AUDIENCES[0], "setup.orange_cards", _AUDIENCE_NAMES),
        (AUDIENCES[1], "setup.blue_cards", _AUDIENCE_NAMES),
        (_REGION, "setup.region", _REGIONS),
        ("own_cards", "setup.own_cards", ("setup.mixed", "setup.first")),
        ("name_orange", "setting.name_orange", ""),
        ("name_blue", "setting.name_blue", ""),
    ]

    def _on_page(self) -> list[tuple[str, str, str | tuple[str, ...]]]:
        """The UK and US decks are dealt only in English."""
        return [row for row in super()._on_page() if row[0] != _REGION or words.language == "en"]

    def _leave(self) -> None:
        self.box.start_game(self.box.game_to_set_up)

    def _change(self, name: str, up: bool) -> None:
        memory, step = self.box.memory, 1 if up else -1
        if name == _REGION:
            region = (self._region() + step) % 3
            memory.choose(UK_DECK, region != 2)
            memory.choose(US_DECK, region != 1)
        elif name in AUDIENCES:
            audience = max(0, min(2, memory.audiences()[AUDIENCES.index(name)] + step))
            # One that is the table's goes on following the Audience page.
            self.box.change_setting(
                name, 3 if audience == self.box.setting("audience") else audience
            )
        else:
            super()._change(name, up)

    def _region(self) -> int:
        left_out = self.box.memory.left_out
        return (US_DECK in left_out) + 2 * (UK_DECK in left_out)

    def _value(self, name: str, form: str | tuple[str, ...]) -> tuple[str, bool, bool]:
        if name == _REGION:
            return say(form[self._region()]), True, True
        if name in AUDIENCES:
            audience = self.box.memory.audiences()[AUDIENCES.index(name)]
            return say(form[audience]), audience > 0, audience < 2
        return super()._value(name, form)
