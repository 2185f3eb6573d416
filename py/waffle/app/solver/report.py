"""A solver finding in words, for the page and the terminal alike."""

from typing import TypedDict

from waffle.app.protocol import Tiles
from waffle.app.shared import wording
from waffle.language.languages import ENGLISH
from waffle.notation.boards import Board
from waffle.rules.puzzle import MAX_STARS, stars_for
from waffle.rules.scoring import score
from waffle.rules.swaps import Swap, boards_along, swapped, tiles_fixed
from waffle.sentences import all_of, t, tn
from waffle.solver.ranking import has_few_greens, is_well_coloured
from waffle.solver.solving import Finding, Solution, fix_question, suspicion
from waffle.solver.telling import telling_swap

MAX_TILES_NAMED = 4
CHECK_YOUR_GAME = t("Check it against your game.")


class Step(TypedDict):
    text: str
    tiles: Swap
    double: bool


class LineReport(TypedDict):
    name: str
    now: str
    greens: str
    answer: str


class ColourQuestion(TypedDict):
    """Asks for the colour of one tile."""

    tile: int
    text: str


class Report(TypedDict):
    """`boards` has the board before each step, then the finished one. No note gives a word away."""

    boards: list[Tiles]
    across: list[str]
    down: list[str]
    word: str
    steps: list[Step]
    totals: str
    lines: list[LineReport]
    notes: list[str]
    question: ColourQuestion | None
    grids: list[str]
    chosen: int
    telling: str


def _changed_colours(board: Board, solution: Solution) -> str:
    """A sentence for each."""
    shown, sentences = score(board.grid, board.letters, solution.answer), []
    for tile in solution.corrections:
        which = wording.tile_phrase(board.grid, board.letters, tile)
        by_colour = {
            # Translators: in the solver, a {tile} is such as "A at row 1, column 2".
            "g": t("The {tile} would be green.", tile=which),
            "y": t("The {tile} would be yellow.", tile=which),
            "x": t("The {tile} would be grey.", tile=which),
        }
        sentences.append(by_colour[shown[tile]])
    return " ".join(sentences)


def _over_par_note(finding: Finding) -> str:
    cause = tn(
        "A fresh board takes {count} swap, and this one needs {needed}.",
        "A fresh board takes {count} swaps, and this one needs {needed}.",
        finding.board.shape.usual.par,
        needed=len(finding.solution.swaps),
    )
    doubt = t("If you have made no swap yet, there is probably a slip in the letters.")
    return f"{cause} {doubt} {fix_question(finding) if finding.fixes else CHECK_YOUR_GAME}"


def _slip_notes(finding: Finding) -> list[str]:
    """The suspected slip, and which explanation the plan follows."""
    if finding.is_over_par:
        return [_over_par_note(finding)]
    if not finding.fixes:
        return []
    best, notes = finding.fixes[0], [suspicion(finding)]
    if finding.mended:
        assumed = (wording.tile_phrase(finding.board.grid, best.letters, n) for n in best.tiles)
        # Translators: one tile or two, each such as "A at row 1, column 2".
        notes[0] += " " + t("For now, the plan assumes {tiles}.", tiles=all_of(assumed))
    if rival := finding.recoloured:
        other = tn(
            "Or the letters are right and {count} colour is wrong.",
            "Or the letters are right and {count} colours are wrong.",
            len(rival.corrections),
        )
        notes.append(f"{other} {_changed_colours(finding.board, rival)} {CHECK_YOUR_GAME}")
    return notes


def _corrections(finding: Finding, solution: Solution) -> str:
    count = len(solution.corrections)
    note = tn(
        "This grid fits only with {count} colour changed.",
        "This grid fits only with {count} colours changed.",
        count,
    )
    if finding.fixes:
        note = t("For now, the plan takes the letters as typed.") + " " + note
    if count > MAX_TILES_NAMED:
        return f"{note} {CHECK_YOUR_GAME}"
    return f"{note} {_changed_colours(finding.board, solution)}"


def _rival_notes(finding: Finding) -> list[str]:
    """That the answer may be another grid. If there is a question, that says so itself."""
    board, best = finding.board, finding.solution
    if not board.uncoloured:
        note = tn(
            "{count} other grid could also be the answer.",
            "{count} other grids could also be the answer.",
            len(best.alternatives),
        )
        return [note] if best.alternatives else []
    if best.ask is None:
        notes = [t("Without every colour this is the likeliest grid, not a certain one.")]
        # Sites in other languages often start with other greens than the solver first assumes.
        if board.language != ENGLISH and not is_well_coloured(board):
            notes[0] += " " + t("A board whose corners are not all green needs its colours.")
        return notes
    shown = score(board.grid, board.letters, best.answer)
    is_fresh = has_few_greens(board, shown) and len(best.swaps) >= board.shape.usual.par
    note = t("This looks like a game under way, which may need all its colours.")
    return [] if is_fresh else [note]


def _question(finding: Finding) -> ColourQuestion | None:
    board, tile = finding.board, finding.solution.ask
    if tile is None:
        return None
    which = wording.tile_phrase(board.grid, board.letters, tile)
    # Translators: the tile is such as "A at row 1, column 2".
    text = t("Another grid is nearly as likely. What colour is the {tile}?", tile=which)
    return {"tile": tile, "text": text}


def _line_title(board: Board, line: int) -> str:
    name = board.grid.line_name(line)
    return name[0].upper() + name[1:]


def _notes(finding: Finding, solution: Solution) -> list[str]:
    """Every reason to doubt the answer."""
    board, notes = finding.board, _slip_notes(finding)
    if solution.corrections:
        notes.append(_corrections(finding, solution))
    if solution.guess:
        notes.append(
            # Translators: the line is such as "Row 1" or "Column 3", and begins the sentence.
            t(
                "{line} is a guess. No dictionary word fits it, "
                "so this is the likeliest spelling of the letters left over.",
                line=_line_title(board, solution.words.index(solution.guess)),
            )
        )
    if solution.words != board.grid.words(solution.answer):
        notes.append(
            t("These words have accents that your tiles lack. If your game shows them, type them.")
        )
    notes += _rival_notes(finding)
    if finding.cut_short:
        notes.append(t("The search reached its limit, so a likelier grid may exist."))
    return notes


def greyed_notes(given: Board, finding: Finding) -> list[str]:
    return (
        [t("Tiles with no colour were taken as grey.")]
        if given.uncoloured and not finding.board.uncoloured
        else []
    )


def doubts(board: Board, doubtful: tuple[int, ...]) -> list[str]:
    if len(doubtful) > MAX_TILES_NAMED:
        return [
            tn(
                "{count} tile was hard to read in the picture. Check it.",
                "{count} tiles were hard to read in the picture. Check them.",
                len(doubtful),
            )
        ]
    tiles = "; ".join(wording.tile_phrase(board.grid, board.letters, tile) for tile in doubtful)
    return [t("Hard to read in the picture, so check: {tiles}.", tiles=tiles)] if doubtful else []


def _outlook(board: Board, needed: int, swaps_left: int | None) -> str:
    limit = board.shape.usual.par + MAX_STARS
    spare = (limit if swaps_left is None else swaps_left) - needed
    if spare < 0 and swaps_left is None:
        # Translators: both numbers count swaps.
        return t("That is {extra} more than the usual {limit}.", extra=-spare, limit=limit)
    if spare < 0:
        # Translators: the number counts swaps.
        return t("That is {extra} more than you have left.", extra=-spare)
    if swaps_left is None and needed < board.shape.usual.par:
        return t("For a game under way, give the swaps left to see the stars still possible.")
    if swaps_left is None:
        # Translators: the limit is 15 or more.
        return tn(
            "That leaves {spare} of {limit} swaps, for {count} star from a fresh start.",
            "That leaves {spare} of {limit} swaps, for {count} stars from a fresh start.",
            stars_for(spare),
            spare=spare,
            limit=limit,
        )
    # Translators: {spare} and {left} count swaps.
    return tn(
        "That leaves {spare} of your {left}, with {count} star still possible.",
        "That leaves {spare} of your {left}, with {count} stars still possible.",
        stars_for(spare),
        spare=spare,
        left=swaps_left,
    )


def _totals(board: Board, steps: list[Step], swaps_left: int | None) -> str:
    if not steps:
        return t("This is a finished board, already solved.")
    total = tn("It takes {count} swap.", "It takes {count} swaps.", len(steps))
    sentences = [total, _outlook(board, len(steps), swaps_left)]
    if doubles := sum(step["double"] for step in steps):
        sentences.append(
            tn("{count} swap fixes two tiles.", "{count} swaps fix two tiles.", doubles)
        )
    return " ".join(sentences)


def _telling(board: Board, grids: list[Solution]) -> str:
    grid, letters = board.grid, board.letters
    swap = telling_swap(grid, letters, [each.answer for each in grids]) if grids[1:] else None
    if swap is None:
        return ""
    after = swapped(letters, *swap)
    first, *others = [score(grid, after, each.answer) for each in grids]
    rival, shown = next((n, colours) for n, colours in enumerate(others, 2) if colours != first)
    tile = next(tile for tile in (*swap, *grid.tiles) if first[tile] != shown[tile])
    one, other = (wording.COLOUR_NAMES[colours[tile]] for colours in (first, shown))
    # Translators: the swap is such as "A at row 1, column 2 with B at row 3, column 4".
    advice = t("To tell them apart, swap {swap}.", swap=wording.swap_phrase(grid, letters, swap))
    # Translators: the tile is such as "A at row 1, column 2". Each colour is its name alone.
    sign = t(
        "Then look at the {tile}: {one} means grid 1, and {other} means grid {rival}.",
        tile=wording.tile_phrase(grid, after, tile),
        one=one,
        other=other,
        rival=rival,
    )
    return f"{advice} {sign}"


def _lines(board: Board, solution: Solution) -> list[LineReport]:
    grid, letters = board.grid, board.letters
    greens = "".join(c if c == a else "·" for c, a in zip(letters, solution.answer, strict=True))
    rows = zip(grid.words(letters), grid.words(greens), solution.words, strict=True)
    return [
        {
            "name": _line_title(board, n),
            "now": now,
            "greens": placed,
            "answer": t("{word} (a guess)", word=word) if word == solution.guess else word,
        }
        for n, (now, placed, word) in enumerate(rows)
    ]


def _one_word(
    lines: list[LineReport], solution: Solution, grids: list[Solution], is_sure: bool
) -> str:
    """Of the lines least in doubt, the one with fewest greens: the likeliest to be stuck on."""

    def merit(n: int) -> tuple[bool, bool, int]:
        word = solution.words[n]
        agreed = all(each.words[n] == word for each in grids)
        return word != solution.guess, agreed, lines[n]["greens"].count("·")

    unsolved = [n for n, line in enumerate(lines) if "·" in line["greens"]]
    if not unsolved:
        return ""
    best = max(unsolved, key=merit)
    name, word = lines[best]["name"], lines[best]["answer"]
    if not all(merit(best)[:2]):
        # Translators: the line is such as "Row 1" or "Column 3", and begins the sentence.
        return t("{line} may be {word}.", line=name, word=word)
    if is_sure:
        return t("{line} is {word}.", line=name, word=word)
    return t("{line} is probably {word}.", line=name, word=word)


def grids_of(finding: Finding) -> list[Solution]:
    return [finding.solution, *finding.solution.alternatives]


def report(
    finding: Finding, chosen: int, swaps_left: int | None, doubtful: tuple[int, ...]
) -> Report:
    board, grids = finding.mended or finding.board, grids_of(finding)
    grid, solution = board.grid, grids[chosen]
    boards = boards_along(board.letters, solution.swaps)
    steps: list[Step] = [
        {
            # Translators: the swap is such as "A at row 1, column 2 with B at row 3, column 4".
            "text": t("Swap {swap}", swap=wording.swap_phrase(grid, before, swap)),
            "tiles": swap,
            "double": tiles_fixed(before, solution.answer, swap) == 2,
        }
        for before, swap in zip(boards, solution.swaps, strict=False)
    ]
    lines = _lines(board, solution)
    is_assumed = board.uncoloured or finding.fixes or solution.corrections or solution.guess
    is_sure = not (is_assumed or doubtful or finding.cut_short)
    shared = set.intersection(*(set(each.words) for each in grids))
    return {
        "boards": [
            {"grid": grid.drawing, "letters": each, "colours": score(grid, each, solution.answer)}
            for each in boards
        ],
        "across": [line["answer"] for line in lines[: grid.lines_across]],
        "down": [line["answer"] for line in lines[grid.lines_across :]],
        "word": _one_word(lines, solution, grids, is_sure),
        "steps": steps,
        "totals": _totals(board, steps, swaps_left),
        "lines": lines,
        "notes": doubts(finding.board, doubtful) + _notes(finding, solution),
        "question": _question(finding),
        "grids": [", ".join([w for w in g.words if w not in shared] or g.words) for g in grids],
        "chosen": chosen,
        "telling": "" if board.uncoloured else _telling(board, grids),
    }
