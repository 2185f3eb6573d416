import io
import json
import os
import subprocess
import sys

import pytest

import waffle
from support import ANSWER, COLOURS, LETTERS, ROOT, put
from waffle.cli import main
from waffle.rules.swaps import plan_swaps, swapped


def test_arguments_a_file_and_standard_input_agree(tmp_path, capsys):
    assert main(["solve", LETTERS, COLOURS]) == 0
    printed = capsys.readouterr().out
    assert "Across: LOWER, VAULT, RADIO" in printed
    for encoding in ("utf-8-sig", "utf-16"):
        (tmp_path / "board").write_text(f"{LETTERS}\r\n{COLOURS}\r\n", encoding)
        main(["solve", str(tmp_path / "board")])
        assert capsys.readouterr().out == printed
    dotted = f"Café board\r\n{LETTERS}\xa0{COLOURS.replace('x', '·')}\r\n"
    squares = f"{LETTERS} " + COLOURS.translate(str.maketrans("gyx", "\U0001f7e9\U0001f7e8\u2b1c"))
    for text, encoding in ((dotted, "cp1252"), (squares, "utf-16")):
        (tmp_path / "board").write_text(text, encoding)
        main(["solve", str(tmp_path / "board")])
        assert capsys.readouterr().out == printed
    assert main(["solve", "a\x1b[2Jb.txt"]) == 2
    assert "a\\x1b[2Jb.txt" in capsys.readouterr().err
    piped = subprocess.run(
        [sys.executable, "-m", "waffle", "solve"],
        input=f"{LETTERS} {COLOURS}",
        env=os.environ | {"PYTHONPATH": str(ROOT / "py")},
        capture_output=True,
        text=True,
    )
    assert piped.stdout == printed


def test_rows_of_colours_may_begin_with_a_dash(capsys):
    assert main(["solve", "--json", LETTERS, "gy-gy", "yyg", "-yygg", "g--", "y-y-g"]) == 0
    assert json.loads(capsys.readouterr().out)["answer"] == ANSWER


def test_json_has_the_solutions_fields_and_doubts_go_to_standard_error(capsys):
    main(["solve", LETTERS, put(COLOURS, 0, "x"), "--json"])
    out, err = capsys.readouterr()
    found = json.loads(out)
    fields = "answer words swaps alternatives corrections guess typos exchanges ask"
    assert " ".join(found) == fields
    assert found["corrections"] == [0]
    assert "would be green" in err


@pytest.mark.parametrize(
    ("board", "word", "typo"),
    [
        ("GPTAYEAORPRASWSASUNTY gxyxggyxyxgyxxyygxxxg", "GRASS", [5, "R"]),
        ("SASSHVSITSAASLTIEWLMY gyyggxygyxgyxxxxgxxxg", "ESSAY", [12, "A"]),
        ("CREBKESVEUUMNPAITHOED gxxggygxyxgyyxxxgxxyg", "CHUNK", [3, "N"]),
    ],
)
def test_json_still_answers_a_slip_that_makes_some_grid_and_names_it(board, word, typo, capsys):
    assert main(["solve", "--json", board]) == 0
    out, err = capsys.readouterr()
    found = json.loads(out)
    assert (word in found["words"], found["typos"][0]) == (True, typo)
    assert "probably mistyped" in err


def test_json_plans_for_the_letters_given_when_an_exchange_may_be_wrong_colours(capsys):
    typed = swapped(LETTERS, 1, 2)
    assert main(["solve", "--json", typed, COLOURS]) == 0
    out, err = capsys.readouterr()
    found = json.loads(out)
    assert (found["exchanges"], found["corrections"]) == ([[1, 2]], [1, 2])
    assert found["swaps"] == [[*swap] for swap in plan_swaps(typed, ANSWER)]
    assert ("change places?" in err, "takes the letters as typed" in err) == (True, True)


def test_json_still_refuses_a_slip_that_makes_no_grid(capsys):
    assert main(["solve", "--json", put(LETTERS, 9, "Q"), COLOURS]) == 2
    out, err = capsys.readouterr()
    assert (out, "Should the Q at row 3, column 2 be V?" in err) == ("", True)


def test_swaps_left_in_the_text_count_unless_the_option_gives_them(tmp_path, monkeypatch, capsys):
    text = f"{LETTERS}\n{COLOURS}\n12 SWAPS REMAINING\n"
    (tmp_path / "board.txt").write_text(text)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    for source in (text, str(tmp_path / "board.txt"), "-"):
        main(["solve", source])
        assert "2 of your 12, with 2 stars" in capsys.readouterr().out
    main(["solve", text, "--swaps-left", "11"])
    assert "1 of your 11, with 1 star" in capsys.readouterr().out


def test_a_picture_on_standard_input_is_named(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\x89PNG" + bytes(20_000))))
    assert main(["solve"]) == 2
    assert "That is a picture" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (LETTERS[:20], "20 letters"),
        ("missing.txt", "Cannot read"),
        ("Screenshot.PNG", "Cannot read Screenshot.PNG: No such file"),
        ("A" * 20_000, "10 KB"),
    ],
)
def test_bad_input_exits_2_with_the_message(board, cause, capsys):
    assert main(["solve", board]) == 2
    out, err = capsys.readouterr()
    assert (out, cause in err) == ("", True)


def test_a_terminal_that_lacks_a_letter_still_gets_the_solution(monkeypatch):
    puzzle = waffle.make("größe", language="de")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="cp1252"))
    assert main(["solve", "--language", "de", puzzle.letters, puzzle.colours(puzzle.letters)]) == 0
    assert "GRÖ?E" in sys.stdout.buffer.getvalue().decode("cp1252")
