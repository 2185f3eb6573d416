"""Reads the coach's sentences and checks what each one claims against the board."""

import re

from coach.oracle import colours_of, fewest, loose, suits, swap
from waffle.coach.evidence import Evidence
from waffle.coach.fixes import Stage
from waffle.coach.kinds import Slip
from waffle.coach.review import merit
from waffle.words.lexicon import is_answer

LONGEST = 85
PARTS = {"L": r"(\w)", "W": r"(\w{2,})", "N": r"(\d+)", "REST": "(.+)"}


def read(form, sentence):
    """The parts that fill a form's gaps, or None if the sentence has another form."""
    found = re.fullmatch(form.replace(".", r"\.").format(**PARTS), sentence)
    return found and found.groups()


class Board:
    def __init__(self, puzzle, letters):
        self.puzzle, self.letters, self.answer = puzzle, letters, puzzle.answer
        self.loose = loose(letters, puzzle.answer)

    def after(self, pair):
        return Board(self.puzzle, swap(self.letters, *pair))

    def fewest(self):
        return fewest(self.letters, self.answer)

    def line_through(self, tile, word):
        """Its number. A puzzle may hold a word twice."""
        lines = enumerate(self.puzzle.grid.lines)
        return [n for n, line in lines if tile in line and self.puzzle.words[n] == word]

    def copies(self, letter):
        return [tile for tile in self.loose if self.letters[tile] == letter]

    def fixed_by(self, pair):
        return [tile for tile in pair if tile not in self.after(pair).loose]

    def greens_from(self, pair):
        return sorted(self.answer[tile] for tile in self.fixed_by(pair))

    def moves(self, pair):
        """Each letter of a swap, with the tile that it left and the one that it went to."""
        return {self.letters[start]: (start, end) for start, end in (pair, pair[::-1])}


def check_best(board, best):
    assert set(best) <= set(board.loose)
    assert best[0] in board.fixed_by(best)
    assert board.after(best).fewest() == board.fewest() - 1


def both_green(board, pair, *letters):
    assert board.greens_from(pair) == sorted(letters)


def only_copy(board, pair, letter, again):
    assert board.greens_from(pair) == [letter] == [again]
    assert len(board.copies(letter)) == 1


def double_next(board, pair, letter):
    after = board.after(pair)
    assert board.greens_from(pair) == [letter]
    (left,) = set(pair) & set(after.loose)
    assert any(len(after.fixed_by((left, tile))) == 2 for tile in after.loose)


def shorter(board, pair, *parts):
    *letters, before, after = parts
    assert board.greens_from(pair) == letters
    assert (int(before), int(after)) == (board.fewest(), board.after(pair).fewest())


MERITS = {
    "That swap turns both the {L} and the {L} green.": both_green,
    "That swap turns the {L} green, and no other {L} tile could go there.": only_copy,
    "That swap turns the {L} green, and lets the next turn two tiles green.": double_next,
    "That swap turns the {L} green, and cuts the swaps still needed from {N} to {N}.": shorter,
    "That swap turns nothing green, but cuts the swaps still needed from {N} to {N}.": shorter,
}


def check_merit(board, pair, sentence=None):
    """Gives the form of the sentence."""
    sentence = sentence or merit(Stage(board.puzzle, board.letters), pair)
    for form, check in MERITS.items():
        if parts := read(form, sentence):
            check(board, pair, *parts)
            return form
    raise AssertionError(f"Not a merit: {sentence}")


def other_copy(board, mistake, letter):
    (place,), best = board.fixed_by(mistake.played), mistake.verdict.best
    assert board.answer[place] == letter
    assert (best[0], best[1] in mistake.played) == (place, False)


def double_with_other_copy(board, mistake, seen, letter):
    other_copy(board, mistake, letter)
    assert len(board.fixed_by(mistake.verdict.best)) == 2


def double_in_other_place(board, mistake, seen, letter):
    (place,), best = board.fixed_by(mistake.played), mistake.verdict.best
    assert board.answer[place] == letter
    assert {place, best[1]} == set(mistake.played)
    assert len(board.fixed_by(best)) == 2


def wrong_copy(board, mistake, seen, letter):
    other_copy(board, mistake, letter)
    assert board.after(mistake.verdict.best).fewest() == board.after(mistake.played).fewest() - 1


def is_still_possible(puzzle, seen, line, word):
    """The coach's proof is an arrangement of the letters, which is checked here on every board."""
    grid, other = puzzle.grid, Evidence(puzzle).see(*seen).proof.answer_with(line, word)
    return (
        other is not None
        and (sorted(other), grid.words(other)[line]) == (sorted(puzzle.answer), word)
        and all(suits(puzzle, letters, line, word) for letters in seen)
        and all(colours_of(grid, b, other) == colours_of(grid, b, puzzle.answer) for b in seen)
    )


def wrong_word(board, mistake, seen, letter, rival, word):
    puzzle, (_, place) = board.puzzle, board.moves(mistake.played)[letter]
    assert not board.fixed_by(mistake.played)
    assert is_answer(rival) or rival in puzzle.words
    assert any(
        rival[puzzle.grid.lines[line].index(place)] == letter
        and is_still_possible(puzzle, seen, line, rival)
        for line in board.line_through(place, word)
    )


def objection(board, played, seen, sentence):
    """Checks that the colours ruled a move out as the sentence says, and gives its letter."""
    grid, moves = board.puzzle.grid, board.moves(played)
    if parts := re.fullmatch(r"The (.) had been (yellow|grey) in that very place\.", sentence):
        parts, (_, place) = parts.groups(), moves[parts[1]]
        shown = {(letters[place], board.puzzle.colours(letters)[place]) for letters in seen}
        assert (parts[0], {"yellow": "y", "grey": "x"}[parts[1]]) in shown
    elif parts := read("The {L} had been grey in {W}.", sentence):
        assert any(
            {colours[tile] for tile in grid.lines[line] if letters[tile] == parts[0]} - {"g"}
            == {"x"}
            for letters in seen
            for colours in [colours_of(grid, letters, board.answer)]
            for line in board.line_through(moves[parts[0]][1], parts[1])
        )
    else:
        parts = read("The yellow {L} had to stay in {REST}.", sentence)
        start, place = moves[parts[0]]
        lines = [n for n, line in enumerate(grid.lines) if start in line]
        assert colours_of(grid, board.letters, board.answer)[start] == "y"
        assert board.copies(parts[0]) == [start]
        assert parts[1].split(" or ") == [board.puzzle.words[n] for n in lines]
        assert not any(place in grid.lines[n] for n in lines)
    return parts[0]


def ignored_colour(board, mistake, seen):
    assert not board.fixed_by(mistake.played)
    sentences = re.findall(r"The [^.]+\.", mistake.verdict.colours)
    assert " ".join(sentences) == mistake.verdict.colours
    letters = {objection(board, mistake.played, seen, sentence) for sentence in sentences}
    assert letters == set(board.moves(mistake.played))


def stray(board, mistake, seen):
    assert not board.fixed_by(mistake.played)


REASONS = {
    Slip.MISSED_DOUBLE: {
        "A different {L} tile would have turned two tiles green, not one.": double_with_other_copy,
        "Your {L} tile would have turned two tiles green in a different place.": (
            double_in_other_place
        ),
    },
    Slip.WRONG_COPY: {
        "Your {L} tile turned green, but a different one would have saved a swap.": wrong_copy
    },
    Slip.WRONG_WORD: {"The {L} would have suited {W}, but the word was {W}.": wrong_word},
    Slip.IGNORED_COLOUR: {"Your swap went against the colours.": ignored_colour},
    Slip.STRAY: {"Neither letter turned green.": stray},
}


def check_mistake(puzzle, mistake, seen):
    """Gives the form of the reason. `seen` is every board up to the one that was played on."""
    board, (kind, best, reason, _) = Board(puzzle, mistake.letters), mistake.verdict
    check_best(board, best)
    check_merit(board, best)
    assert len(reason) <= LONGEST
    for form, check in REASONS[kind].items():
        if (parts := read(form, reason)) is not None:
            check(board, mistake, seen, *parts)
            return form
    raise AssertionError(f"Not a reason for {kind}: {reason}")
