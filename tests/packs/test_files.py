"""Packs as spreadsheets save them."""

import datetime
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.content import CategoryList, Question
from bot.packs import MAX_BYTES, Pack, PackError, export, filename_of, read_file, template
from bot.packs.pack import tidy
from bot.packs.workbook import MAX_UNZIPPED
from tests.packs.reading import read_pack, workbook

SEA = Pack(lists=[CategoryList(name="Sea", categories=("A fish", "007"))])
DECK = Pack(questions=[Question(text="On?", right="off", wrong=("no", "007"))])


@pytest.mark.parametrize(
    "text",
    [
        "list,category\nSea,A fish\nSea,007",
        "\ufeffsep=;\r\nList Name;Categories;\r\nSea;A fish;\r\n;;\r\nsea;007;\r\n",
        "list\tcategory\nSea\tA fish\nSea\t007",
        "Category\n\nnotes,CATEGORY,List\nnew,A fish,Sea\n,007,Sea",
        'list, category\n"Sea", "A\nfish" \n"Sea", "007"',
        "list,category\nSea,A fish\n,007",
        "list,category\nSea,\n,A fish\n,007",
        "list,category\nSea,A fish\nSea,\nlist,category\nSea,007",
        "```csv\nlist,category\nSea,A fish\nSea,007\n```\n",
        "category\nA fish\n007",
        "prompt\nA fish\n007",
        "A fish\n007",
        "sep=,\nA fis&#104;\n007",
        '"A\nfish",,\n,,\n007,,',
        "1;A fish\n2;007",
    ],
)
def test_lists_saved_in_any_usual_way_are_the_same(text):
    assert read_pack(text.encode(), "Sea.csv") == SEA


@pytest.mark.parametrize(
    "text",
    [
        "question,right,wrong 1,wrong 2\nOn?,off,no,007",
        "Question;Correct answer;Wrong;Wrong;Difficulty (optional)\nOn?;off;no;007;",
        "category,incorrect_1,incorrect_2,answer,question\nWords,no,007,off,On?",
    ],
)
def test_a_decks_columns_go_by_their_usual_names(text):
    assert read_pack(text.encode(), "deck.csv") == DECK


def test_every_visible_sheet_with_a_header_is_read():
    data = workbook(
        Notes=[["Fill in the next sheets"]],
        Sea=[[], [None, "category"], [None, "A fish"], [None, "007"]],
        Quiz=[["question", "right", "wrong 1", "wrong 2"], ["On?", "off", "no", "007"]],
        Hidden=[["category"], ["A draft"]],
    )
    assert read_pack(data, "all.xlsx") == Pack(lists=SEA.lists, questions=DECK.questions)


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (7, "000", "007"),
        (1984.0, "General", "1984"),
        (0.1 + 0.2, "General", "0.3"),
        (0.25, "0%", "25%"),
        (-1234.5, '"$"#,##0.00', "-$1,234.50"),
        (True, "General", "TRUE"),
    ],
)
def test_a_cell_reads_as_the_spreadsheet_shows_it(value, number_format, shown):
    data = workbook({"A2": number_format}, Sheet=[["category"], [value]])
    assert read_pack(data, "a.xlsx").lists[0].categories == (shown,)


def test_a_date_in_a_column_that_is_not_read_does_no_harm():
    rows = [["category", "added"], ["A fish", datetime.date(2024, 1, 2)], ["007", "=A1"]]
    assert read_pack(workbook(Sheet=rows), "Sea.xlsx") == SEA


@pytest.mark.parametrize(
    ("value", "cause"),
    [(datetime.date(2024, 1, 2), "into a date"), ("=A1", "no saved result"), ("#REF!", "#REF!")],
)
def test_a_cell_whose_text_is_lost_is_refused(value, cause):
    data = workbook(Notes=[], Sea=[["category"], ["A fish"], [value]])
    with pytest.raises(PackError, match=f"Row 3 of sheet “Sea”: Cell A3 .*{cause}"):
        read_pack(data, "a.xlsx")


@pytest.mark.parametrize(
    ("data", "filename", "message"),
    [
        (b"Sea,A fish", "a.csv", "No column is headed"),
        (b"list,category\nSea,Red, or blue", "a.csv", "Row 2: “or blue” is under no heading"),
        (b'list,category\nSea,"A fish\nSea,A boat', "a.csv", "Row 2: A quotation mark"),
        (b"list,category\nSea,\nSky,A bird", "a.csv", "Row 2: The list “Sea” has no category"),
        (b"list,category\nSea,\n", "Sea.csv", "no categories"),
        (b"category,category\nA,B", "a.csv", "Row 1: Two columns"),
        (b"question,option 1,option 2\nA,B,C", "a.csv", "Row 1: No column gives the right"),
        (b"question,answer\nWho?,Ada", "a.csv", "Row 2: .* has no wrong answers"),
        (b"category,Vraag,answer\nSea,Wer,Ada", "a.csv", "no column is headed “question”"),
        (b"category,Vraag,Antwoord\nSea,Wer?,Ada", "a.csv", "seem to be under “Vraag”"),
        (b"category,thing\nSea,A\nSea,B\nSea,C\nSea,D", "a.csv", "seem to be under “thing”"),
        (b"category\n" + b"x," * 101, "a.csv", "Row 2: It has over 100 columns"),
        (b"list,category\nCaf\xe9,Tea", "a.csv", r"not UTF-8 text \(see row 2\)"),
        (b"list,category", "a.xlsx", "not a readable .xlsx"),
        (b"", "a.docx", "Save it as .xlsx, .csv or .txt"),
    ],
)
def test_a_refusal_names_the_cause(data, filename, message):
    with pytest.raises(PackError, match=message):
        read_pack(data, filename)


def test_a_big_file_is_refused_zipped_or_not():
    with pytest.raises(PackError, match="The file is over 2 MB"):
        read_pack(b"x" * (MAX_BYTES + 1), "a.txt")
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * (MAX_UNZIPPED + 1))
    with pytest.raises(PackError, match="Unzipped, the file is over 12 MB"):
        read_pack(out.getvalue(), "a.xlsx")


def test_ten_thousand_rows_under_the_header_are_the_most():
    assert read_pack(b"category\n" + b"x\n" * 10_000, "a.csv").lists[0].categories == ("x",)
    with pytest.raises(PackError, match="10,000 rows"):
        read_pack(b"category\n" + b"x\n" * 10_001, "a.csv")
    with pytest.raises(PackError, match="10,000 rows"):
        read_pack(workbook(Sheet=[["category"]] + [["x"]] * 10_001), "a.xlsx")


def test_a_workbook_of_ten_thousand_questions_is_read():
    rows = [[f"What comes after {n}, {'really ' * 20}?", n + 1, n, n - 1] for n in range(10_000)]
    data = workbook(Sheet=[["question", "right", "wrong", "wrong"], *rows])
    assert len(read_pack(data, "a.xlsx").questions) == 10_000


def reaching_the_last_row(sheets):
    book = openpyxl.Workbook()
    book.active.append(["A fish"])
    for _ in range(sheets):
        book.create_sheet()["A1048576"].number_format = "@"
    book.save(out := io.BytesIO())
    return out.getvalue()


def test_a_stray_format_is_borne_but_fifty_huge_sheets_are_refused():
    assert read_pack(reaching_the_last_row(1), "a.xlsx").category_count == 1
    with pytest.raises(PackError, match="huge range of empty cells"):
        read_pack(reaching_the_last_row(50), "a.xlsx")


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        ("xl/_rels/workbook.xml.rels", b"sheet2.xml", b"sheet1.xml"),
        ("xl/worksheets/sheet1.xml", b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
    ],
)
def test_a_workbook_that_could_multiply_itself_is_refused(part, old, new):
    source = zipfile.ZipFile(io.BytesIO(workbook(Sea=[["A fish"]], Sky=[["A bird"]])))
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name in source.namelist():
            data = source.read(name)
            archive.writestr(name, data.replace(old, new) if name == part else data)
    with pytest.raises(PackError, match="not a readable"):
        read_pack(out.getvalue(), "a.xlsx")


def test_a_long_run_of_accents_is_refused_without_being_normalised():
    text = "a" + "\u0301\u0316" * 25_000
    with pytest.raises(PackError, match="has 50001 characters"):
        read_pack(text.encode(), "a.txt")


def test_one_column_needs_no_header():
    assert read_pack(workbook(Sheet=[[1, "A fish"], [2, "007"]]), "Sea.xlsx") == SEA
    text = b'A fish\nRed, or blue\n"Big, or small"\nA boat\nA crab'
    assert read_pack(text, "a.csv").lists[0].categories[1:3] == ("Red, or blue", "Big, or small")


def test_bad_rows_are_listed_and_the_rest_is_kept():
    rows = [
        "question,right,wrong",
        "A?,a,b",
        '"B" is?,a,b',
        "C?,a,a",
        "D?,,b",
        "E?,a,b,c",
        "F?,a,b",
    ]
    _, pack, skipped = read_file("\n".join(rows).encode(), "a.csv")
    assert [question.text for question in pack.questions] == ["A?", "F?"]
    assert [error.place.row for error in skipped] == [3, 4, 5, 6]


@pytest.mark.parametrize("name", ["Mum's Quiz: Part 1", "Café", "a_b", "=1", "v1.2", "Plain 1"])
def test_an_export_keeps_its_packs_name(name):
    for pack in (SEA, DECK):
        assert read_file(export(pack, name), filename_of(name)) == (name, pack, [])
        assert read_file(export(pack, name), filename_of(name), "Other").name == "Other"


def test_an_exports_name_is_not_taken_for_a_column_of_questions():
    pack = read_pack(b"A fish", "a.txt")
    assert read_file(export(pack, "Why not?"), "a.csv") == ("Why not?", pack, [])


def test_an_entity_that_is_meant_survives_an_export():
    pack = read_pack(b"category\n&amp;nbsp; and R&D&not", "a.csv")
    assert pack.lists[0].categories == ("&nbsp; and R&D&not",)
    assert read_pack(export(pack), "a.csv") == pack


def test_the_templates_are_packs():
    assert len(read_pack(template("lists"), "t.csv").lists) == 2
    assert len(read_pack(template("deck"), "t.csv").questions) == 3


ENTRY = st.text("ab07é=+-@'\",;|`:#& ", min_size=1, max_size=8).map(tidy).filter(bool)
LISTS = st.builds(
    CategoryList,
    name=ENTRY,
    categories=st.lists(ENTRY, min_size=1, max_size=4, unique=True).map(tuple),
)
QUESTIONS = st.lists(ENTRY, min_size=3, max_size=5, unique=True).map(
    lambda texts: Question(text=texts[0], right=texts[1], wrong=texts[2:], level="easy")
)


@given(
    st.lists(LISTS, max_size=3, unique_by=lambda one: one.name),
    st.lists(QUESTIONS, max_size=3, unique=True),
)
def test_an_export_reads_back_the_same(lists, questions):
    pack = Pack(lists=lists, questions=questions) if lists or questions else SEA
    assert read_pack(export(pack), "export.csv") == pack


@given(st.text('ab,;|\t"\n\r:#-1. \x00', max_size=60), st.sampled_from(["a.csv", "a.txt"]))
def test_any_text_gives_a_pack_or_a_refusal(text, filename):
    for top in ("", "list,category\n", "question|right|wrong|wrong\n"):
        try:
            pack = read_pack((top + text).encode(), filename)
        except PackError as refusal:
            assert refusal.cause.endswith(".")
        else:
            assert pack.lists or pack.questions
