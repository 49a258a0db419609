"""Every parser, with good input to start from."""

import io
import zipfile
from functools import cache, partial
from random import Random

import openpyxl

from bot import packs, spreadsheet
from bot.games.contract import Refusal, Setup, State, Turn
from bot.games.ellsworth import typed
from bot.games.ellsworth.state import Ask
from bot.games.messages import Retime, Said
from bot.games.scatter import intake
from bot.games.scatter.likeliest import likeliest
from bot.games.scatter.sheet import Sheet
from bot.games.spill import sums
from bot.games.spill.crossword import BadTry, Vocabulary, judge
from bot.games.spill.tries import LONGEST_TEXT
from bot.languages import language, languages
from bot.tables import durations, zones
from bot.tables.catalogue import games
from fuzz.search import Target

NOW = 1000.0
MESSAGES = [
    "1. apple\n2. ant\n3) Athens\n4 - Anna\n5: archery\n6. ale\ndone",
    "apple, ant, Athens, Anna, archery, ale",
    "1. apple 2. ant 3. Athens",
    "fruit: apple\nanimal: ant\n- skip\nthanks, see you tomorrow",
    "1. a b",
    "jealous jot sip, I got 96",
    "I think it's b",
    "move back 2",
]
SHEETS = [
    "ok here goes\napple\nant\nAthens\n-\narchery\nale done",
    "1. A fruit: apple\n2. An animal:\nant\nbrb",
    "oops I meant Anna\x00change 3 to Athens\x00*ale\x00apple (fruit)",
    "apple\nant\nAthens\x00um, Anna\x00apple\nAthens\nale",
    "1º águila\nl'âne, n° 2 : Angola\tñu\nfertig",
]
"""Each NUL starts another message. Every second one is an edit."""
GRIDS = ["jealous jot sip", "```\nJEALOUS\nO.....I\nT.....P\n```", "J E A L O U S / O . . / T"]
CUBES = "JEALOUSOTIPRNDE"
SUMS = ["jealous jot sip I got 51 points", "49 + 9 + 9 - 16 = 51", "no wait, minus 5 <:a:1>"]
TYPED_PACKS = [
    "# Sea\n1. A fish\n2. A boat\nSky:\n- A bird\n- A cloud",
    'A baby goat? | Kid | Cub | Foal | easy\nA baby cow?\t"Calf"\tCub\tFoal',
    "Quiz\n1. A baby goat?\na) Kid *\nb) Cub\n2. A baby cow? a) Cub b) Calf\nAnswer: B",
]
TABLES = [
    'list,category,pack\nSea,A fish,Mine\n,"A ""big""\nboat"',
    "question;right;wrong 1;wrong 2;level\nA baby goat?;Kid;Cub;Foal;2",
    "Question,A,B,C,D,Answer\nWhich fly?,Bats,Bees,Both A and B,None of these,C",
    "question,answer,options\nA baby goat?,1,\"['Kid', 'Cub']\"\nA baby cow?,0,Calf|Cub,Kid",
    "A baby goat?,Kid,Cub,Foal,A\nA baby cow?,Kid,Calf,Foal,B",
    "A fish\nA boat",
]
DOCUMENTS = [
    '["A fish", {"name": "Sky", "categories": ["A bird", 7]}, {"Sea": [["A boat"]]}]',
    '{"results": [{"question": "&eacute;?", "correct_answer": "a", "incorrect_answers": ["b"]}]}',
    '[{"question": {"text": "On?"}, "options": {"A": "on", "B": "off"}, "answer": "A"}]',
    '[{"q": "On?", "answers": [{"text": "on", "correct": true}, {"text": "off"}], "level": 1}]',
]
SHEET = "xl/worksheets/sheet1.xml"


@cache
def _started(key: str) -> State:
    game, rng = games()[key], Random(1)
    state = game.start(Setup(seats=[None, None]), game.options_type(), Turn(NOW, rng))
    started: State = game.apply(state, Retime(how="release"), NOW, rng)[0]
    return started


def _send(key: str, text: str) -> None:
    """A DM as a game's rules get it, whatever they parse it with."""
    game, state = games()[key], _started(key)
    said = Said(seat=min(game.waiting(state)), message=1, text=text, stamp=NOW + 1)
    game.apply(state, said, NOW + 1, Random(1))


def _converse(code: str, text: str) -> None:
    categories = ["A fruit", "An animal", "A city", "A name", "A sport", "A drink"]
    sheet, slots, spoken = Sheet(), [(name, "A") for name in categories], language(code)
    for number, message in enumerate(text.split("\x00", 5)):
        said = Said(seat=0, message=number // 2, text=message, stamp=number)
        intake.take(sheet, said, slots, spoken)
    sheet.place(likeliest(sheet, slots, spoken))
    intake.reread(sheet, 0, len(slots), as_talk=not sheet.given[0].talk)


def _judge(code: str, text: str) -> None:
    judge(CUBES, text, Vocabulary(language=code))


def _answer(text: str) -> None:
    answers = ("Tom & Jerry", "Łódź", "2")
    typed.read(text, Ask(step=1, phase="question", steps=0, until=0, answers=answers))


def _pack(filename: str, data: bytes) -> None:
    """Whatever is read must also come back whole from its export."""
    reading = packs.read_file(data, filename)
    try:
        again = packs.read_file(packs.export(reading.pack, reading.name), "again.csv")
    except packs.PackError as error:
        raise AssertionError from error
    assert again.pack == reading.pack


def _text_pack(filename: str, text: str) -> None:
    _pack(filename, text.encode())


@cache
def _workbook_parts() -> dict[str, bytes]:
    book = openpyxl.Workbook()
    for row in (["question", "right", "wrong"], ["Half?", 0.5, True], ["Two?", "=1+1", 3]):
        book.worksheets[0].append(row)
    book.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _workbook(sheet: str) -> None:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, part in (_workbook_parts() | {SHEET: sheet.encode()}).items():
            archive.writestr(name, part)
    _pack("pack.xlsx", data.getvalue())


def targets() -> list[Target]:
    file = partial(Target, refusal=packs.PackError, longest=100_000)
    return [
        *(Target(key, partial(_send, key), MESSAGES, Refusal) for key in games()),
        *(Target(f"sheets-{c}", partial(_converse, c), SHEETS, Refusal) for c in languages()),
        Target("grids", partial(_judge, "en"), GRIDS, BadTry),
        Target("grids-de", partial(_judge, "de"), ["Bär, Öl und Straße", *GRIDS], BadTry),
        Target(
            "sums", lambda text: sums.read(text, CUBES, language("en")), SUMS, Refusal, LONGEST_TEXT
        ),
        Target("answers", _answer, ["b) lodz", "I think it's two", "tom and jerry"], Refusal),
        Target("durations", durations.parse, ["90", "1h30", "2 days, 1.5 hours and 3 s"], Refusal),
        Target("times", zones.parse_time, ["19:30", "7.30 p.m.", "7 in the evening"], Refusal),
        Target("quiet-hours", zones.parse_quiet, ["22-8", "10pm until 7 am", "none"], Refusal),
        Target("zones", zones.parse_zone, ["Europe/London", "UTC+5:30", "Paris, Texas"], Refusal),
        Target("zone-hints", zones.suggest, ["Europe/Lo", "São", "GMT-3"], Refusal),
        Target("cells", spreadsheet.guard, ["=1+1", "May 4, 2020", "4-May", "1:30 pm"], Refusal),
        file("pack-text", partial(_text_pack, "pack.txt"), TYPED_PACKS),
        file("pack-table", partial(_text_pack, "pack.csv"), TABLES),
        file("pack-json", partial(_text_pack, "pack.json"), DOCUMENTS),
        file("pack-workbook", _workbook, [_workbook_parts()[SHEET].decode()]),
    ]
