"""Files as people save them, turned into text."""

import subprocess
import sys
from datetime import date
from random import Random

import pytest

from documents import document, paragraph, table, workbook, zipped
from support import ROOT
from waffle.files.opening import MAX_FILE_BYTES, open_file
from waffle.rules.errors import WaffleError

WESTERN = (
    "Chloé\nZoë\nTom|niño\naño\nperro|tea\ncafé\nmilk|Straße\nMädchen\nTür\ngrün|für\nüber|"
    "el niño - the boy\nla canción - the song|école,school\nélève,pupil\ncœur,heart|"
    "tide \u2013 the sea\u2019s rise\nreef \u2013 coral|smörgås;sandwich\nkött;meat\nå;river|"
    "coração\nmaçã\npão|città\nperché\npiù|søster\nblåbær|garçon\nfenêtre\nforêt\nNoël|"
    "cat\ndog\nJosé|der Bär\ndie Tür|¿qué?\nmañana\npingüino|it\u2019s\ndon\u2019t|"
    "pound - £1\ncat - pet|• cat\n• dog|été\nhiver\nprintemps"
)
OTHERS = "школа\nкнига\nдоска|학교\n사과|שלום\nבית|a+b-c\n+AGE-|BMW\nID3"  # noqa: RUF001
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_short_list_reads_the_same_however_it_was_saved(encoding):
    lists = (WESTERN if encoding == "cp1252" else f"{WESTERN}|{OTHERS}").split("|")
    assert [open_file(text.encode(encoding)).text for text in lists] == lists


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16-le", "utf-16-be"])
def test_russian_from_windows_and_utf_16_with_no_mark(encoding):
    text = "школа - school\nкнига - book\nдоска - board"  # noqa: RUF001
    assert open_file(text.encode(encoding)).text == text


def test_a_workbook_gives_the_sheet_that_is_named_or_its_first_with_anything_on_it():
    sheets = {"Key": [["x"]], "Week 1": [["cat"], ["dog"]], "Week 2": [["hen"]]}
    data = workbook(sheets, hidden=["Key"])
    assert open_file(data) == ("cat\ndog", ("Week 1", "Week 2"), "Week 1")
    assert open_file(data, "week  2") == ("hen", ("Week 1", "Week 2"), "Week 2")
    assert open_file(data, "Nouns").sheet == "Week 1"


def test_cells_are_as_people_see_them():
    day = date(2027, 1, 5)
    rows = [
        [(day, "mm-dd-yy"), (day, "d-mmm"), True],
        [3.0, (0.25, "0%"), (2.5, "0.00")],
        [],
        [],
        ['say "hi"', "two\nlines"],
    ]
    assert open_file(workbook({"Words": rows})).text == (
        '5 January 2027\t5 January\tTRUE\n3\t25%\t2.50\n\n"say ""hi"""\t"two\nlines"\t'
    )


def test_a_single_column_is_plain_lines():
    assert (
        open_file(workbook({"Words": [['hi - say "hello"'], ["bye"]]})).text
        == 'hi - say "hello"\nbye'
    )


def test_a_word_document_keeps_its_headings_bullets_and_tables():
    data = document(
        paragraph("Spellings", style="Title"),
        paragraph("Week 1", style="Heading2"),
        paragraph("knee", level=0),
        paragraph("a joint", level=1),
        paragraph(),
        paragraph(" the sea's rise & fall", bold="tide"),
        paragraph("ife", bold="kn"),
        table(["Word", "Clue"], ["reef", "coral\nridge"]),
    )
    assert open_file(data).text == (
        "# Spellings\n## Week 1\n- knee\n    1. a joint\n\n**tide** the sea's rise & fall\n"
        'knife\n\nWord\tClue\nreef\t"coral\nridge"'
    )


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"%PDF-1.7\n", ": PDF"),
        (b"{\\rtf1 cat}", "RTF"),
        (b"\x89PNG\r\n\x1a\n", ": picture"),
        (b"\0\0\0\x18ftypheic", ": picture"),
        (OLD_OFFICE + "WordDocument".encode("utf-16-le"), r"\.doc\)"),
        (OLD_OFFICE + "Workbook".encode("utf-16-le"), r"\.xls\)"),
        (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), r"\.odt"),
        (zipped({"Index/Document.iwa": ""}), "Pages"),
        (zipped({"ppt/presentation.xml": ""}), "PowerPoint"),
        (zipped({"list.txt": "cat"}), "archive"),
        (Random(1).randbytes(2000), "not a kind of file"),
        (document(paragraph("cat"))[:-30], "damaged"),
        (zipped({"xl/workbook.xml": "<"}), "damaged"),
        (workbook({}), "empty"),
        (document(" " * 3_200_000), "Unpacked.*3 MB"),
        (zipped({"xl/workbook.xml": " " * 5_300_000}), "Unpacked.*5 MB"),
        (workbook({"Bare": [[*[None] * 1999, ("", "0%")]] * 101}), "Bare.*200,000 cells"),
        (workbook({"Wide": [[*[None] * 1999, "x"], *[["x"]] * 100]}), "Wide.*200,000 cells"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, why):
    with pytest.raises(WaffleError, match=why):
        open_file(data)


def test_a_file_may_be_20_megabytes():
    assert len(open_file(b"a" * MAX_FILE_BYTES).text) == MAX_FILE_BYTES
    with pytest.raises(WaffleError, match="over 20 MB"):
        open_file(b"a" * (MAX_FILE_BYTES + 1))


def command(data, *options, python=()):
    line = [sys.executable, *python, "-m", "waffle", "make", "--list", "-", *options]
    done = subprocess.run(line, input=data, capture_output=True, cwd=ROOT / "py")
    return done.stdout.decode(), done.stderr.decode()


def test_the_command_names_the_other_sheets_and_takes_one_as_a_section():
    data = workbook({"Pets": [["cat"], ["rat"]], "Sea": [["reef"], ["tide"]]})
    printed, said = command(data)
    assert "Placed: cat, rat" in printed
    assert "Read the sheet 'Pets'. --section can name 'Sea'." in said
    printed, _ = command(data, "--section", "sea")
    assert "Your title: Sea" in printed
    assert "Placed: reef, tide" in printed


def test_without_the_libraries_plain_text_is_read_and_the_missing_one_is_named():
    assert "Placed: cat, rat" in command(b"cat\nrat", python=["-S"])[0]
    assert "pip install chardet" in command("niño\naño".encode("cp1252"), python=["-S"])[1]
