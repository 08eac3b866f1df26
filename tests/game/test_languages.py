"""Each language is whole, fits the panels, has its own decks and its own A to Z."""

import random
import re
import shutil
import tomllib
from string import Formatter

import pytest

from hostsim import language, paths
from hostsim.cards.check import check
from hostsim.cards.panels import canvas, picture_of
from hostsim.sim.autoplay import GAME_KEYS, play_game
from hostsim.sim.firmware import desk
from tests.game.test_screens import DECKS, ORIGINAL, SCREENS, SHOUT
from tests.support.table import card_text, write_deck

CODES = language.codes()
OTHERS = [code for code in CODES if code != "en"]
LONGEST_NAMES = {"name_orange": '"Wombat Madmen!"', "name_blue": '"MUMS AND WOMEN"'}
TO_LANGUAGE = "7 go go go"
ALL_NINE = " go 1 2 3 4 5 6 7 8 9"
KEYS_TESTED = "9 1 2 3 4 5 6 7 8 9 10 go back menu"
# Like SCREENS, with settings too, but the screen is looked at after every move.
WALKS = {
    "rules": (None, "1 menu 4 cut menu 5 6 2 menu 4 cut menu 5 6 4 menu 4", {}),
    "classic-scored": (None, "4 go go go go go 1 2 3 4 5 6 7 8 9 watch 10 go go go go hold", {}),
    "bid-made": ("challenge", "1 go go go 1 2 watch buzzer go", {}),
    "reverse-buzzer": ("reverse", "1 go go buzzer go", {}),
    "nothing": (None, SHOUT + " 10 go buzzer go", {}),
    "decks": (None, "6 1 menu menu back 1", {"audience": "children"}),
    "reverse": ("reverse", "menu 4 menu menu 1 go go hold go menu 7", {}),
    "challenge": (
        "challenge",
        "menu 4 menu menu 1 go go go 1 watch hold go 9 go go go hold go",
        {},
    ),
    "classic": (None, "4 go go 1 go go 1 2 watch buzzer go go go hold go go go hold go", {}),
    "bonus": (None, ORIGINAL + " go hold go go go go 1 hold go go menu 7 go go", {}),
    "doubled": (None, SHOUT + " menu 1 go 10" + ALL_NINE + " go go 10 go buzzer go", {}),
    "one-panel": (None, SHOUT + " go hold go", {"panels": 1, "timer": "soon", "volume": 9}),
    "tally": (None, ORIGINAL + " go 1 hold go go menu 7 go go 8 back", {"finish_original": 5}),
    "printed": (None, "6 menu menu 5 back " + ORIGINAL + " go 1 hold", {}),
    "pages": (None, "10 1 3 go 7 2 2 go go go back 2 10 5 5 go 6", {"audience_blue": "children"}),
}
# Its questions and verdicts stay in the language that they were made in.
WALKS |= {
    f"self-test-{code}-{answer}": (None, KEYS_TESTED + f" {answer}" * 6, {"language": code})
    for code in CODES
    for answer in ("go", "back")
}
NOTICES = ("box.hung", "box.out_of_memory", "card.", "pile.how_to", "setup.too_few", "turn.no_deck")
NOTICES += ("shout.unseen",)


def blanks(forms):
    found = (field[1:3] for form in forms for field in Formatter().parse(form))
    return {field for field in found if field[0]}


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize("code", OTHERS)
def test_a_language_has_every_sentence_with_its_blanks(code, touch):
    english, theirs = language.sentences(touch), language.sentences(touch, code)
    assert theirs.keys() == english.keys()
    for name, forms in english.items():
        if not name.startswith("language."):
            assert [bool(form) for form in theirs[name]] == [bool(form) for form in forms], name
            assert blanks(theirs[name]) == blanks(forms), name
    assert theirs["home.games"][0].count("\n") == english["home.games"][0].count("\n")
    names = theirs["team.names"][0].split(",")
    assert len(set(names)) == 10
    assert max(map(len, names)) <= desk().module("startup").LONGEST_NAME


@pytest.mark.parametrize("code", OTHERS)
def test_it_has_every_sentence_of_the_page_too(code):
    def page(code):
        tables = tomllib.loads((language.FOLDER / f"{code}.toml").read_text("utf-8"))["page"]
        said = language.page_sentences(code)
        return {(t, name): blanks(said[f"{t}.{name}"]) for t in tables for name in tables[t]}

    assert page(code) == page("en")


@pytest.mark.parametrize("code", CODES)
def test_the_font_has_every_letter_of_a_language(code):
    text = "".join(form for forms in language.sentences(False, code).values() for form in forms)
    assert list(desk().module("decks.alphabet").missing_glyphs(text.replace("\n", ""))) == []


def cut_in(screen):
    picture_of(screen)
    whole = "".join(screen.texts)
    return [line for line in canvas().lines if line.endswith("…") and line not in whole]


def look_in_every_language(box):
    words, mode = box.firmware.module("words"), box.app.mode
    in_use = words.language
    for code in CODES:
        words.use_language(code)
        for screen in filter(None, (mode.keeper_screen(), mode.players_screen())):
            assert cut_in(screen) == [], code
    words.use_language(in_use)


@pytest.mark.parametrize("name", SCREENS)
def test_no_screen_is_cut_in_any_language_with_the_longest_names(table, name):
    box, (round_name, moves) = table(DECKS, **LONGEST_NAMES), SCREENS[name]
    if round_name:
        box.to_round(round_name)
    look_in_every_language(box.do(moves))


@pytest.mark.parametrize("name", WALKS)
def test_nor_is_any_on_the_way(table, name):
    round_name, moves, settings = WALKS[name]
    box = table(DECKS, **LONGEST_NAMES, **settings)
    if round_name:
        box.to_round(round_name)
    for move in moves.split():
        look_in_every_language(box.do(move))


@pytest.mark.parametrize("code", CODES)
def test_nor_is_a_notice_a_poster_or_a_deck_s_problem(code):
    screens, fitting = desk().module("ui.screen"), desk().module("ui.fitting")
    said = {name: forms[-1] for name, forms in language.sentences(False, code).items()}
    for name, text in said.items():
        screen = screens.KeeperScreen("", "")
        if name.startswith(NOTICES):
            screen.notice(text.format(name="ReverseBurst", count=10, number=10))
            assert cut_in(screen) == [], name
        elif name.startswith(("file.", "problem.", "wrong.")):
            shown = f"outburst/a-name-of-some-length.txt line 1000: {text}"
            assert fitting.fits(canvas().font, shown, (388, 50)), name
    assert cut_in(screens.poster(said["box.resting"], said["box.how_to_wake"])) == []
    assert cut_in(screens.poster("W" * 400, ""))


def english_only(code):
    """Runs of words between the blanks, which this language doesn't happen to share."""

    def runs(sentences):
        forms = (form for forms in sentences.values() for form in forms)
        return {text.strip() for form in forms for text, *_ in Formatter().parse(form)}

    theirs = " ".join(runs(language.sentences(False, code))).casefold()
    return {
        run for run in runs(language.sentences()) if len(run) > 3 and run.casefold() not in theirs
    }


def english_on(status, english):
    shown = " ".join(status["keeper_text"] + status["players_text"])
    return {run for run in english if run in shown and re.search(rf"\b{re.escape(run)}\b", shown)}


@pytest.mark.parametrize("game", GAME_KEYS)
@pytest.mark.parametrize("code", OTHERS)
def test_a_whole_game_has_no_english_and_only_the_language_s_cards(table, code, game):
    box, english, topics = table(paths.CARDS, language=code, length="short"), english_only(code), []
    decks = "".join(path.read_text("utf-8") for path in paths.CARDS.glob(f"*/*.{code}.txt"))
    for status in play_game(box, game, random.Random(1)):
        assert {run for run in english_on(status, english) if run not in decks} == set()
        topics += [status["topic"]] * (status["phase"] == "review")
    assert len(topics) > 2
    assert all(f"\n{topic}\n" in decks.replace("\xa0", " ") for topic in topics)
    assert english_on(table().status(), english)


def spoken(box):
    return box.firmware.module("words").language


def test_settings_goes_round_the_languages_and_remembers_until_the_file_names_another(table):
    box = table().do(TO_LANGUAGE + " 6")
    assert "Español" in box.keeper()
    assert box.do("cut")["team_names"] == ["Naranja", "Azul"]
    assert spoken(table(nvm=box.nvm(), language="fr")) == "fr"
    assert spoken(box.do(TO_LANGUAGE + " 1" * (len(CODES) + 1))) == "en"


@pytest.mark.parametrize(("code", "shown"), [("en", "Team 1: 0"), ("fr", "Team 1\xa0: 0")])
def test_a_name_is_set_off_from_its_score_in_the_language_s_way(table, code, shown):
    box = table(language=code, name_orange='"Team 1"').do(ORIGINAL)
    assert shown in " ".join(box.status()["keeper_text"] + box.status()["players_text"])


def test_a_file_is_set_off_from_its_problem_in_the_language_s_way(table, tmp_path):
    (tmp_path / "a.docx").write_text("")
    box = table(tmp_path, language="fr", timer="soon")
    assert "settings.toml\xa0: HOLLERBOX_TIMER" in " ".join(box["keeper_text"])
    assert "a.docx\xa0: " in " ".join(box.do("6")["keeper_text"])


@pytest.mark.parametrize("code", CODES)
def test_the_uk_and_us_decks_are_a_choice_only_in_english(table, code):
    box = table().do("2 10 10 back back")
    box.do(TO_LANGUAGE + " 6" * (sorted(CODES).index(code) + len(CODES) - 1) + " back 2")
    assert ("· UK" in box.keeper()) == (code == "en")
    assert ("UK" in box.do("10").keeper()) == (code == "en")


def test_a_language_that_is_not_installed_is_reported(table):
    assert "LANGUAGE must be one of de, en, es, fr, not tlh" in table(language="tlh").keeper()


@pytest.mark.parametrize(
    ("line", "dealt_in"),
    [
        ("", CODES),
        ("# language: es", ["es"]),
        ("\n# Mine\n# audience: family\n#Language : ES-mx", ["es"]),
        ("# language: it", []),
        ("# language: Spanish", CODES),
    ],
)
def test_a_deck_is_dealt_only_in_the_language_that_it_names(table, tmp_path, line, dealt_in):
    write_deck(deck := tmp_path / "outburst" / "mine.txt", 5)
    deck.write_text(f"{line}\n\n{deck.read_text()}")
    boxes = {code: table(tmp_path, language=code).do(ORIGINAL) for code in CODES}
    assert [code for code, box in boxes.items() if box["topic"].startswith("Topic")] == dealt_in


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# language: Spanish\n{}", "two letters"),
        ("{}\n# language: es\n", "at its top"),
        ("# language: es\n# audience: children\n{}\n# language: fr\n", "at its top"),
    ],
)
def test_a_wrong_or_late_language_line_is_reported(tmp_path, text, message):
    (tmp_path / "a.txt").write_text(text.format(card_text("a")))
    [problem] = check([tmp_path]).problems
    assert message in problem["message"]


@pytest.mark.parametrize(
    "top", ["", "# audience: children\n", "# audience: family\n# language: en\n"]
)
def test_looking_for_labels_does_not_lose_the_cards_before_an_overlong_line(table, tmp_path, top):
    rows = "Topic,Answer 1,Answer 2,Answer 3\nFruit,Pear,Fig,Lime\nColours,Red,Blue,Green\n"
    (tmp_path / "a.csv").write_text("sep=,\n" + top + rows + "x" * 5000 + "\n")
    [problem] = check([tmp_path]).problems
    assert "over 3000 bytes" in problem["message"]
    assert problem["line"] == 4 + top.count("\n")
    assert table(tmp_path).do(ORIGINAL)["topic"] in ("Fruit", "Colours")


def test_a_change_of_language_changes_the_decks_and_keeps_their_used_marks(table):
    box = table(paths.CARDS).do(f"6 menu 2 back {ORIGINAL} menu 5 6 {TO_LANGUAGE} 6 back 6")
    assert ("✓ familia" in box["keeper_text"], "books" in box.keeper()) == (True, False)
    assert "✓ books Outburst · 35 of 36 left" in box.do(f"back {TO_LANGUAGE} 1 back 6").keeper()


def test_an_owner_s_deck_in_another_language_says_so_on_the_decks_screen(table, tmp_path):
    (tmp_path / "mia.txt").write_text("# language: es\n" + card_text("a"))
    box = table(tmp_path).do("6")
    assert "another language" in box.keeper()
    assert "change to its language" in box.do("1").keeper()


def test_the_other_languages_decks_take_no_place_of_an_owner_s(table, tmp_path):
    shutil.copytree(paths.CARDS, tmp_path, dirs_exist_ok=True)
    for number in range(80 - 45):
        write_deck(tmp_path / "shout" / f"z{number}.txt", 1, str(number))
    box = table(tmp_path).do("6")
    assert sum(map(box.app.deck_index().speaks, box.app.deck_index().each())) == 80


@pytest.mark.parametrize(
    ("code", "in_order"),
    [
        ("es", "El abeto|Elefante|¡La hora!|Nube|Ñame|Ñu|Oso|Pantalla|Pañal|Los perros"),
        ("de", "Der Abend|Äpfel|„Ein Bär“|Dieb|Masse|Maßstab|Mast|Die Zeit"),
        ("fr", "L’arbre|De l'eau|École|« Les gens »|Lait|Œuf|Office|La tour"),
        ("en", "Ñame|Nube|Sun|The Abbey|Zoo"),
    ],
)
def test_a_to_z_follows_the_language(table, tmp_path, code, in_order):
    answers = in_order.split("|")
    (tmp_path / "a.txt").write_text("\n".join(["Topic", *answers[::-1]]), "utf-8")
    assert table(tmp_path, language=code).do(ORIGINAL)["answers"] == answers
