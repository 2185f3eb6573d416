from collections import Counter

import pytest

from coach.claims import Board, check_best
from coach.oracle import guesser, legal_swaps, loose, play
from grids import WIDE
from waffle.coach import drills
from waffle.coach.drills import ABOUT_TILES, deal_drill, drill_for, own_drills
from waffle.coach.fixes import Stage
from waffle.coach.kinds import Slip
from waffle.coach.review import Verdict, mistakes
from waffle.dealing.chance import Chance
from waffle.rules.errors import WaffleError
from waffle.solver.fitting import Clues, grids_showing
from waffle.work import Budget, finish


def check_can_be_worked_out(drill):
    (puzzle, letters), (place, copy), line = drill
    board, clues = Board(puzzle, letters), Clues(puzzle.grid, letters, puzzle.colours(letters))
    assert [grid for _, grid in finish(grids_showing(clues, Budget(10**6)))] == [puzzle.answer]
    assert place in puzzle.grid.lines[line]
    assert board.copies(puzzle.answer[place]) == [copy]


@pytest.mark.parametrize("kind", Slip)
def test_a_drill_is_short_and_invites_a_mistake_of_its_kind(kind):
    dealt = [deal_drill(kind, Chance(str(seed))) for seed in range(10)]
    for drill in dealt:
        puzzle, letters = drill.stage
        check_best(Board(puzzle, letters), drill.best)
        assert len(loose(letters, puzzle.answer)) in (5, 6)
        swaps = legal_swaps(letters, puzzle.answer)
        assert kind in {found.kind for pair in swaps for found in mistakes(puzzle, (pair,))}
        assert (drill.sure_line is None) == (kind in ABOUT_TILES)
        if kind not in ABOUT_TILES:
            check_can_be_worked_out(drill)
    assert len(set(dealt)) == len(dealt)
    assert deal_drill(kind, Chance("0")) == dealt[0]


def test_a_players_own_board_hides_its_answer_only_when_it_can_be_worked_out():
    fair = Counter()
    for seed in range(30):
        puzzle, swaps, _ = play("daily", guesser, seed)
        for mistake in mistakes(puzzle, swaps):
            if mistake.kind not in ABOUT_TILES:
                drill = drill_for(Stage(puzzle, mistake.letters), mistake.verdict)
                fair[bool(drill)] += 1
                if drill:
                    check_can_be_worked_out(drill)
    assert min(fair[True], fair[False]) > 0


def test_a_puzzle_whose_answer_a_drill_has_shown_is_not_set_again():
    repeats = 0
    for seed in range(30):
        puzzle, swaps, _ = play("daily", guesser, seed)
        hidden = (each for each in mistakes(puzzle, swaps) if each.kind not in ABOUT_TILES)
        verdicts = {Stage(puzzle, each.letters): each.verdict for each in hidden}
        fair = [*filter(None, map(drill_for, verdicts, verdicts.values()))]
        assert [*own_drills(verdicts)] == fair[:1]
        repeats += len(fair) > 1
    assert repeats


def test_words_of_another_language_are_never_set_to_be_guessed():
    stage = Stage(WIDE, WIDE.letters)
    best = stage.best_fix(stage.loose()[0])
    made = {kind for kind in Slip if drill_for(stage, Verdict(kind, best, ""))}
    assert made == {*ABOUT_TILES}


def test_dealing_gives_up_when_no_board_invites_the_mistake(monkeypatch):
    monkeypatch.setattr(drills, "_invited", lambda *_: None)
    with pytest.raises(WaffleError, match="No drill"):
        deal_drill(Slip.STRAY, Chance("0"))
