"""An edition's folder: what `booty init` writes, what is read from it, and how its faults are told."""

import json
import re
from collections import Counter
from io import BytesIO

import pytest
from openpyxl import Workbook
from PIL import Image

from booty import BadInput, battle, load_edition, parse, ring
from booty.cli import main
from booty.content.in_force import quick_reference
from booty.core.input import limits
from booty.formats.record import Record, write_record
from tests.books import BOOKS
from tests.engine.playing import played_out
from tests.paper.reading import read
from tests.variants.editions import CAMERA, SAMPLE, edit, photo, with_pictures

HOUSE = '''
import booty
from booty import battle

class Brawl(battle.Rules):
    def hits(self, card, target):
        """Every hit is a double hit.

        Magyarul: Minden találat {dupla}.
        """
        return 2 if super().hits(card, target) else 0

    @booty.restriction("house.narrow", "A narrow table", magyarul="Keskeny asztal")
    def stays_narrow(self, view, move):
        """Stay in one column."""
        return move.cell[0] == 0
'''


@pytest.fixture
def folder(tmp_path):
    return with_pictures(tmp_path / "edition")


def deck_of(folder, content, game="battle", name="deck.csv"):
    (folder / "edition.toml").write_text(f'[{game}]\ndeck = "{name}"')
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_edition(folder).rules()[game].deck()


def test_the_sample_is_read_whole():
    edition = load_edition(SAMPLE)
    rules = edition.rules()
    assert edition.title == "Booty Hunter, with other cards" and rules["battle"].must_hit
    assert Counter(card[0] for card in rules["battle"].deck()) == dict.fromkeys("RGBYO", 12) | {"J": 6}
    assert rules["battle"].deck()[-6:] == ("JWR", "JWR", "JOW", "JOW", "JWW", "JWW")
    assert " ".join(rules["ring"].deck()[27:]) == "Y7 RG RG RB RB RY GB GY GY BY BY"


def test_init_writes_the_books_own_games_and_every_question(tmp_path):
    assert main(["init", str(tmp_path / "new")]) == 0
    assert load_edition(tmp_path / "new").rules() == {"ring": ring.Rules(), "battle": battle.Rules()}
    text = (tmp_path / "new/edition.toml").read_text("utf-8")
    assert all(f"# {each.phrase}\n" in text for book in BOOKS.values() for each in book.questions)
    assert "# Do cards on the table hit back?\nreturn_fire = false" in text
    (tmp_path / "new/edition.toml").write_text(re.sub(r'# ("\w+\.|marker_limit)', r"\1", text), "utf-8")
    settled = load_edition(tmp_path / "new")
    assert {each.rule for book in BOOKS.values() for each in book.questions} - {""} <= {*settled.confirmed}


def test_init_writes_nothing_if_one_file_is_there(tmp_path, capsys):
    (tmp_path / "battle.csv").write_text("mine")
    assert main(["init", str(tmp_path)]) == 2 and "already has battle.csv" in capsys.readouterr().err
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    "content",
    [
        "colour,single,double,count\nred,green,orange,2\njoker,white,pink,\n",
        "sep=;\r\nColor;Single mark;Double mark;Qty\r\nR;G;O;2,0\r\nJ;W;M;1\r\nTotal;;;3\r\n",
        "Szín;Egyes;Kettes;Darab\nPiros;zöld;narancssárga;2\nJoker;fehér;rózsaszín;1".encode("cp1250"),
        "SZÍN\tEGYES\tKETTES\npiros\tzold\tnarancs\npiros\tzöld\tnarancs\njoker\tfeher\tM".encode("utf-16"),
        "\ufeffMy deck\n\nNo.,double,single,colour,count,notes\n1,O,G,R,2,x\n2,R,G,B,0,lost\n3,M,W,J,1,\n",
    ],
)
def test_a_spreadsheet_as_people_save_it(tmp_path, content):
    assert deck_of(tmp_path, content) == ("RGO", "RGO", "JWM")


def test_one_workbook_may_hold_both_decks(tmp_path):
    book, content = Workbook(), BytesIO()
    for row in [["Lapok"], [], ["Szín", "Egyes", "Kettes", "Darab"], ["kék", "piros", "zöld", 2.0]]:
        book.active.append(row)
    other = book.create_sheet()
    for row in [["colour", "face", "count"], ["red", 9], ["blue", "red", 5]]:
        other.append(row)
    book.save(content)
    assert deck_of(tmp_path, content.getvalue(), name="both.xlsx") == ("BRG", "BRG")
    assert deck_of(tmp_path, content.getvalue(), "ring", "both.xlsx") == ("R9", *["RB"] * 5)


@pytest.mark.parametrize(
    ("name", "old", "new", "told"),
    [
        (
            "battle.csv",
            "piros;kék;sárga",
            "piros;kék;sraga",
            'battle.csv, row 5: "sraga" is not a colour. Did',
        ),
        ("battle.csv", "piros;kék;sárga", "piros;kék;kék", "battle.csv, row 5: .* three different colours"),
        ("battle.csv", "piros;kék;sárga;2", "piros;;sárga;2", "battle.csv, row 5: The single is missing"),
        (
            "battle.csv",
            "piros;kék;sárga;2",
            "piros;kék;sárga;2,5",
            "battle.csv, row 5: count: .* whole number",
        ),
        ("battle.csv", "piros;kék;sárga;2", "piros;kék;sárga;199", "battle.csv, row 5: .* more than 200"),
        ("battle.csv", "Darab", "Hány", 'battle.csv, row 2: Column 4, "Hány", may be the count'),
        ("battle.csv", "Kép", "Fotó", "battle.csv, row 2: Column 5, .* may be the image"),
        ("battle.csv", "Kettes", "Egyes", "battle.csv: No row has the headings"),
        ("battle.csv", "kép.jpg", "kep.jpg", "battle.csv, row 3: .* Did you mean kép.jpg"),
        ("battle.csv", "kép.jpg", "../outside.jpg", "battle.csv, row 3: .* outside the edition's folder"),
        ("battle.csv", "kép.jpg", "link.jpg", "battle.csv, row 3: .* outside the edition's folder"),
        ("battle.csv", "kép.jpg", "ring.csv", "battle.csv, row 3: ring.csv is damaged, or is neither"),
        ("ring.csv", "red,2,", "red,1,", "ring.csv, row 3: Red 1 is there more than once"),
        ("ring.csv", "red,2,", "red,2,0", r"\[ring\] with ring.csv: .* 37 cards cannot be dealt evenly"),
        ("edition.toml", "must_hit", "must_hti", r"edition.toml, \[battle\]: .* Did you mean must_hit"),
        ("edition.toml", "must_hit = true", "sevens = true", r"\[battle\]: .sevens. is not a setting"),
        ("edition.toml", "battle.draw", "ring.deal", r"\[battle\]: .* is not the id of a rule"),
        ("edition.toml", '"ring.csv"', "ring.csv", r"edition.toml: Invalid value \(at line 5"),
    ],
)
def test_a_fault_names_its_file_row_and_cause(folder, name, old, new, told):
    photo(folder.parent / "outside.jpg")
    (folder / "link.jpg").symlink_to(folder.parent / "outside.jpg")
    edit(folder / name, old, new)
    with pytest.raises(BadInput, match=told):
        load_edition(folder)


@pytest.mark.parametrize("place", ["AZ2", "A10001"])
def test_a_workbooks_cell_past_a_limit_is_refused_unless_it_is_empty(tmp_path, place):
    book = Workbook()
    for row in [["colour", "single", "double"], *[["red", "green", "blue"]] * 30]:
        book.active.append(row)
    (tmp_path / "edition.toml").write_text('[battle]\ndeck = "deck.xlsx"')
    book.active[place].number_format = "0.00"
    book.save(tmp_path / "deck.xlsx")
    assert load_edition(tmp_path).rules()["battle"].deck() == ("RGB",) * 30
    book.active[place] = 2
    book.save(tmp_path / "deck.xlsx")
    with pytest.raises(BadInput, match=r"deck.xlsx: Row \d+ is past the limit"):
        load_edition(tmp_path)


def test_an_empty_folder_is_the_usual_game_but_a_deck_without_settings_is_a_slip(tmp_path):
    assert load_edition(tmp_path).rules() == {"ring": ring.Rules(), "battle": battle.Rules()}
    (tmp_path / "battle.csv").touch()
    for path in tmp_path, tmp_path / "nowhere":
        with pytest.raises(BadInput, match=r"There is no edition\.toml"):
            load_edition(path)


@pytest.mark.parametrize("limit", ["PIXELS", "PICTURE_BYTES"])
def test_a_picture_past_a_limit_is_refused(folder, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1000)
    with pytest.raises(BadInput, match=r"ring.csv, row 13: five.png is too large"):
        load_edition(folder)


def test_a_picture_is_scaled_upright_and_without_metadata(folder):
    content = load_edition(folder).pictures["G5"].jpeg()
    image = Image.open(BytesIO(content))
    assert image.size == (240, 480) and CAMERA.encode() not in content and not image.getexif()
    assert image.getpixel((120, 100))[0] > 240 and image.getpixel((120, 380))[2] > 240


def test_a_card_with_a_picture_keeps_its_spoken_name(folder):
    edition = load_edition(folder)
    state = parse("battle; table RGB@0,0 BGY@1,0; hands RGB / GRB; turn 0", rules=edition.rules()["battle"])
    drawn = state.svg()
    edition.present()
    assert (drawn.count("<image"), state.svg().count("<image")) == (0, 2)
    assert drawn.partition("</desc>")[0] == state.svg().partition("</desc>")[0]


def test_the_printed_kit_has_the_pictures_the_title_and_the_decks_own_colours(folder, tmp_path):
    assert main(["print", str(tmp_path / "kit"), "--edition", str(folder)]) == 0
    for game in ("ring", "battle"):
        content = (tmp_path / f"kit/{game}-cards-a4-en.pdf").read_bytes()
        assert content.count(b"/DCTDecode") == 1 and CAMERA.encode() not in content
    text = " ".join(read((tmp_path / "kit/battle-reference-a4-en.pdf").read_bytes())[0].text().split())
    assert "with other cards" in text and "12 orange cards" in text and "purple" not in text
    assert text.count("you must") == 1 and "pile lasts. [Ruling]" not in text and "coins. [Ruling]" in text
    assert "Before and after a move" in text and "is captured" in text


def test_the_commands_take_it_and_flags_have_the_last_word(folder, tmp_path, capsys):
    position = {"table": {"0,0": {"card": "ORG"}}, "hands": [["RGO", "RGB"], ["GRB"]], "turn": 0}
    (tmp_path / "ask").write_text(json.dumps({"game": "battle", "position": position, "moves": ["RGB@1,0"]}))

    def printed(*words):
        assert main([*map(str, words), "--edition", str(folder)]) == 0
        return capsys.readouterr().out

    assert "battle.must-hit" in printed("judge", tmp_path / "ask")
    assert "refused" not in printed("judge", tmp_path / "ask", "--option=MUST_HIT=false")
    assert "Another deck" in printed("compare", "ring", "--games=2", "--workers=1", "--bots=uniform")
    printed("simulate", "ring", "--games=2", "--workers=1")
    end = played_out(ring.deal(load_edition(folder).rules()["ring"], seed=1), 1)[-1]
    (tmp_path / "game").write_text(write_record(Record(end, {}, {})), "utf-8")
    assert "South" in printed("replay", tmp_path / "game")


@pytest.fixture
def brawl(folder):
    (folder / "house.py").write_text(HOUSE, "utf-8")
    edit(folder / "edition.toml", "options =", 'rules = "house.py:Brawl"\noptions =')
    return folder


def test_its_own_rules_may_be_worded_in_hungarian(brawl):
    edition = load_edition(brawl)
    assert edition.rules(["ring"])["ring"].variant() is None
    state = parse("battle; table RGB@0,0; hands GRB / GBY; turn 0", rules=edition.rules()["battle"])
    assert state.explain("GRB@0,1").text().endswith("House rule: Every hit is a double hit.")
    assert state.explain("GRB@0,1").text("hu").endswith("Házi szabály: Minden találat {dupla}.")
    assert state.explain("GRB@1,0").text("hu").endswith("Stay in one column.")
    assert state.rules.rulebook()["house.narrow"].title.text("hu") == "Keskeny asztal"


def test_confirming_makes_rulings_and_house_rules_in_force_the_designers_own(brawl):
    edit(brawl / "edition.toml", '"battle.draw"', '"battle.draw", "battle.hit", "battle.capture"')
    (edition := load_edition(brawl)).present()
    rules = edition.rules()["battle"]
    kinds = {id: {each.kind for each in rule.wording} for id, rule in rules.rulebook().items()}
    assert kinds["battle.draw"] == kinds["battle.deck"] == kinds["battle.hit"] == {"designer"}
    assert kinds["battle.capture"] == {"designer", "house"} and kinds["battle.over"] == {"ruling"}
    lines = [
        line for block in quick_reference(rules) for line in block.lines if line.rule in edition.confirmed
    ]
    assert {line.kind for line in lines} == {"designer"}
    verdict = parse("battle; table RGB@0,0; hands GRB / GBY; turn 0", rules=rules).explain("GRB@0,1")
    assert verdict.text().endswith("Designer's rule: Every hit is a double hit.")
