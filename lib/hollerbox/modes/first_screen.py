"""What a game's first screen adds: the evening's choices, their keys, and any want of cards."""

from hollerbox import words
from hollerbox.decks.pile import CHILDREN, UK_DECK, US_DECK
from hollerbox.names import team_names
from hollerbox.ui import sounds
from hollerbox.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hollerbox.modes.game_view import GameView
    from hollerbox.modes.play import Play
    from hollerbox.ui.screen import KeeperScreen

_ADD_CARDS, _SET_UP = 5, 10
_AUDIENCES = ("setup.for_children", "setup.for_family", "setup.for_everyone")


def press(play: Play, key: int) -> None:
    box = play.box
    if key == _SET_UP and _may_set_up(play):
        box.sound(sounds.KEY)
        box.memory.quit_game()
        box.game_to_set_up = play.history.number
        box.open_page("setup")
    elif key == _ADD_CARDS:
        for kind, _, _ in _shortages(play):
            for deck in play.hand.spare_decks(kind):
                box.memory.choose(deck, True)
        box.sound(sounds.KEY)


def add_to(screen: KeeperScreen, play: GameView) -> None:
    screen.message(" · ".join(_choices(play)), 207, 26, 15)
    shortages = _shortages(play)
    if shortages:
        for_children = min(play.box.memory.audiences()) == CHILDREN
        sentence = "setup.too_few_for_children" if for_children else "setup.too_few"
        screen.notice(say(sentence, name=shortages[0][1], count=shortages[0][2]))
    if any([play.hand.spare_decks(kind) for kind, _, _ in shortages]):
        screen.choice(_ADD_CARDS, say("setup.add_cards"), 18)
    if _may_set_up(play):
        screen.choice(_SET_UP, say("setup.title"), 18)


def _may_set_up(play: GameView) -> bool:
    """Setting up begins the game again, which would lose a head start."""
    return not any(play.game.scores())


def _choices(play: GameView) -> list[str]:
    memory = play.box.memory
    choices, audiences = [say("menu.first_to", count=play.game.finish)], memory.audiences()
    if play.game.equal_turns:
        choices.append(say("setup.with_equal_turns"))
    if audiences[0] == audiences[1]:
        choices.append(say(_AUDIENCES[audiences[0]]))
    else:
        for name, own in zip(team_names, audiences):
            choices.append(say("box.labelled", name=name, text=say(_AUDIENCES[own])))
    if words.language == "en" and (UK_DECK in memory.left_out) != (US_DECK in memory.left_out):
        choices.append(say("setup.uk" if US_DECK in memory.left_out else "setup.us"))
    if memory.settings["own_cards"]:
        choices.append(say("setup.own_first"))
    return choices


def _shortages(play: GameView) -> list[tuple[str, str, int]]:
    """Each kind of card that there are too few of, its name, and how many there are."""
    screens, audiences, shortages = play.screens(), play.box.memory.audiences(), []
    for kind, name in screens.decks:
        # The younger team's decks need only last for its own turns.
        needed = screens.cards_needed(kind) // (1 if audiences[0] == audiences[1] else 2)
        if (found := play.hand.count(kind, needed)) < needed:
            shortages.append((kind, name, found))
    return shortages
