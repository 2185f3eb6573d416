"""What a player had seen, and what it said about putting a letter in a place."""

from collections.abc import Iterable

from waffle.coach.fixes import Stage
from waffle.coach.proof import Proof
from waffle.coach.vocabulary import Vocabulary
from waffle.rules.game import Game, Kind
from waffle.rules.puzzle import Puzzle
from waffle.rules.scoring import GREY, YELLOW
from waffle.rules.swaps import swapped
from waffle.sentences import either, t


def earlier_boards(game: Game) -> tuple[str, ...]:
    """Those of the tries before the current one. A solution that was shown is one of them."""
    puzzle, boards, finished = game.puzzle, [game.puzzle.letters], 0
    for move in game.moves:
        if move.kind is Kind.RESET:
            finished = len(boards)
            boards.append(puzzle.letters)
        elif move.kind is Kind.REVEAL:
            boards.append(puzzle.answer)
        elif move.kind in (Kind.SWAP, Kind.HINT):
            boards.append(swapped(boards[-1], *move.swap))
    return tuple(dict.fromkeys(boards[:finished]))


class Evidence:
    """The boards of one try as the player saw them. The last is the one in front of them.

    Boards of `earlier` tries rule words out, but nobody is blamed for forgetting their colours.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        earlier: Iterable[str] = (),
        has_bank: bool = False,
        language: str = "",
    ) -> None:
        self.puzzle, self.vocabulary = puzzle, Vocabulary(puzzle, has_bank, language)
        self.proof = Proof(puzzle)
        self._colours: dict[str, str] = {}  # by board
        self.stage = Stage(puzzle, puzzle.letters)
        for letters in earlier:
            self.proof.see(letters)

    def see(self, *boards: str) -> "Evidence":
        for letters in boards:
            self.stage = Stage(self.puzzle, letters)
            if letters not in self._colours:
                self._colours[letters] = self.puzzle.colours(letters)
                self.proof.see(letters)
        return self

    def fitting(self, line: int) -> list[str]:
        """The known words that the colours so far allow in a line, its own among them."""
        words, proof = self.vocabulary.words, self.proof
        lexicon = self.vocabulary.lexicon(line)
        finished = {*self.puzzle.grid.words("".join(c or " " for c in proof.greens))}
        return [
            word
            for word in proof.shortlist(line, lexicon, self.vocabulary.choices(line))
            if word == words[line] or (word not in finished and proof.allows(line, word))
        ]

    def objection(self, tile: int, place: int) -> str | None:
        """How a colour had shown that a tile's letter does not belong in a place, if one had."""
        grid, words, now = self.puzzle.grid, self.vocabulary.words, self.stage.letters
        letter = now[tile]
        for letters, colours in self._colours.items():
            if letters[place] == letter:
                if colours[place] == YELLOW:
                    return t("The {letter} had been yellow in that very place.", letter=letter)
                return t("The {letter} had been grey in that very place.", letter=letter)
        for line, _ in grid.lines_at[place]:
            for letters, colours in self._colours.items():
                shown = {colours[n] for n in grid.lines[line] if letters[n] == letter}
                # Beside a yellow copy, a grey one says only that the word needs no second.
                if GREY in shown and YELLOW not in shown:
                    return t(
                        "The {letter} had been grey in {word}.", letter=letter, word=words[line]
                    )
        own_lines = [line for line, _ in grid.lines_at[tile]]
        if (
            self._colours[now][tile] == YELLOW
            and self.stage.copies(letter) == [tile]
            and not any(place in grid.lines[line] for line in own_lines)
        ):
            homes = either(words[line] for line in own_lines)
            return t("The yellow {letter} had to stay in {words}.", letter=letter, words=homes)
        return None

    def rival(self, tile: int, place: int) -> tuple[str, str] | None:
        """A word that was still possible with that letter there, and the true word."""
        letter = self.stage.letters[tile]
        for line, position in self.puzzle.grid.lines_at[place]:
            for word in self.fitting(line):
                is_meant = word[position] == letter and self.vocabulary.may_name(word)
                if is_meant and self.proof.answer_with(line, word):
                    return word, self.vocabulary.words[line]
        return None
