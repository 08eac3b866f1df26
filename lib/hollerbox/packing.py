"""A game's whole state as one number, for a checkpoint: its stage, and then its fields."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hollerbox.games.game import Game

# Part of the saved format: each stage with its number, and each field with its width in bits.
STAGES = "handover:5 ready:6 running:7 review:8"
FIELDS = (
    "seed:24 finish:7 orange_seconds:9 blue_seconds:9 a_to_z:1 turn:16 playing:1 orange:8 blue:8"
    " size:4 checked:10 left:16 redeals:6 best:5 best_team:1"
    " last_slot:14 last_checked:10 last_points:5 last_scorer:1 last_player:1"
)
# These follow the 32 bits that a game has for its own.
LATER_FIELDS = "next_seconds:9 equal_turns:1 ended:1 short:1"

_STAGE_NUMBERS = 16
_OWN_BITS = 32


def pack_fields(game: Game) -> int:
    packed = 0
    for name, bits in reversed(_fields(game)):
        packed = packed << bits | getattr(game, name, 0) % (1 << bits)
    return packed * _STAGE_NUMBERS + dict(_pairs(STAGES + " " + game.own_stages))[game.stage]


def unpack_fields(game: Game, packed: int) -> None:
    packed, stage = divmod(packed, _STAGE_NUMBERS)
    game.stage = {number: name for name, number in _pairs(STAGES + " " + game.own_stages)}[stage]
    for name, bits in _fields(game):
        packed, value = divmod(packed, 1 << bits)
        setattr(game, name, value)


def _fields(game: Game) -> list[tuple[str, int]]:
    own = _pairs(game.own_fields)
    spare = _OWN_BITS - sum([bits for _, bits in own])
    return _pairs(FIELDS) + own + [("unused", spare)] + _pairs(LATER_FIELDS)


def _pairs(listed: str) -> list[tuple[str, int]]:
    words = [word.split(":") for word in listed.split()]
    return [(name, int(number)) for name, number in words]
