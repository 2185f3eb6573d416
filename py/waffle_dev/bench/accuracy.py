"""python build.py bench accuracy [CASES]: how often the solver's first answer is right."""

import sys
from collections.abc import Callable, Iterable
from itertools import cycle, islice, pairwise, starmap
from pathlib import Path
from random import Random
from typing import NamedTuple

import waffle
from waffle.language.offered import OFFERED
from waffle.notation.boards import Board
from waffle.rules.swaps import boards_along, fewest_swaps, swapped
from waffle.shapes.shape import ROYALE, Shape
from waffle.solver.repairs import put
from waffle.solver.solving import solving
from waffle.work import finish
from waffle_dev.bench.cases import (
    ANY_OTHER,
    FRENCH,
    NEXT_TO,
    Case,
    boards,
    dailies,
    dealt,
    dropped_and_doubled,
    exchanges,
    recorded,
    slip,
    without_accents,
    wrong_colours,
)
from waffle_site.paths import CASES

DEALT_ROYALES = 500
DAILIES = 365  # in each other language
UNCOLOURED = 40  # of each set in another language: a board with no usual greens takes seconds
SLIPS = 520  # of each kind, on each shape


def _report(name: str, outcomes: Iterable[bool]) -> None:
    results = list(outcomes)
    share = sum(results) / max(1, len(results))
    print(f"  {name}: {sum(results)} of {len(results)}, {share:.2%}", flush=True)


def _answers(
    letters: str, colours: str | None, language: str = "en"
) -> list[tuple[str, tuple[int, ...]]]:
    try:
        found = waffle.solve(letters, colours, language=language)
    except waffle.WaffleError:
        return []
    return [(each.answer, each.corrections) for each in (found, *found.alternatives)]


class _Shown(NamedTuple):
    """What the page would show."""

    answer: str | None = None
    fixed: tuple[str, ...] = ()  # the letters that each fix on offer would give
    planned: str = ""  # the letters that the plan starts from
    is_doubted: bool = False  # in any way: a fix, a changed colour or a guessed word


def _shown(letters: str, colours: str, language: str = "en") -> _Shown:
    try:
        finding = finish(solving(Board(letters, colours, language)))
    except waffle.WaffleError:
        return _Shown()
    found, fixed = finding.solution, tuple(fix.letters for fix in finding.fixes)
    is_doubted = bool(fixed or found.corrections or found.guess)
    return _Shown(found.answer, fixed, (finding.mended or finding.board).letters, is_doubted)


def _is_right(case: Case) -> bool:
    return _answers(case.letters, case.colours, case.language)[:1] == [(case.answer, ())]


def _is_alarm(case: Case) -> bool:
    return bool(_shown(case.letters, case.colours, case.language).fixed)


def _midway(case: Case) -> Case:
    along = boards_along(case.letters, tuple(waffle.plan_swaps(case.letters, case.answer)))
    letters = along[len(along) // 2]
    return case._replace(letters=letters, colours=waffle.score(letters, case.answer))


def _corrects(case: Case, tile: int, colours: str) -> bool:
    return _answers(case.letters, colours, case.language)[:1] == [(case.answer, (tile,))]


def _report_slips(name: str, cases: list[Case], mistype: Callable[[Case], str]) -> None:
    tried = [(case, _shown(mistype(case), case.colours)) for case in islice(cycle(cases), SLIPS)]
    measures: dict[str, Callable[[Case, _Shown], bool]] = {
        "true fix offered": lambda case, shown: case.letters in shown.fixed,
        "true fix first": lambda case, shown: case.letters in shown.fixed[:1],
        "true grid shown": lambda case, shown: shown.answer == case.answer,
        "true grid and plan shown": lambda case, shown: (
            (shown.answer, shown.planned) == (case.answer, case.letters)
        ),
        "refused": lambda _, shown: not shown.answer,
        "a grid shown and no letter doubted": lambda _, s: bool(s.answer and not s.fixed),
        "a grid shown and nothing doubted": lambda _, s: bool(s.answer and not s.is_doubted),
    }
    for measure, holds in measures.items():
        _report(f"{name}, {measure}", starmap(holds, tried))


def _report_exchanges(cases: list[Case]) -> None:
    random = Random(0)
    _report_slips("neighbours exchanged", cases, lambda case: random.choice(exchanges(case))[1])


def _asked(case: Case) -> tuple[bool, int]:
    """Start from the letters and give each colour asked for: if that ends right, and how many."""
    colours = "?" * len(case.letters)
    try:
        while (
            found := finish(solving(Board(case.letters, colours, case.language))).solution
        ).ask is not None:
            colours = put(colours, found.ask, case.colours[found.ask])
    except waffle.WaffleError:
        return False, 0
    return found.answer == case.answer, len(colours.replace("?", ""))


def _report_asking(name: str, cases: Iterable[Case]) -> None:
    right, counts = zip(*map(_asked, cases), strict=True)
    _report(f"{name}, right after the colours asked for", right)
    _report(f"{name}, asked for none", (not count for count in counts))
    print(f"  {name}, colours asked for: mean {sum(counts) / len(counts):.2f}, most {max(counts)}")


def _is_over_par(letters: str, colours: str | None) -> bool:
    try:
        return finish(solving(Board(letters, colours))).is_over_par
    except waffle.WaffleError:
        return False


def _report_over_par(cases: list[Case], fresh: list[Case]) -> None:
    """The slips here are every exchange that leaves the colours fitting and adds a swap."""
    clean = [*cases, *map(_midway, cases)]
    _report("over par, false alarms", (_is_over_par(c.letters, c.colours) for c in clean))
    _report("over par, false alarms, letters only", (_is_over_par(c.letters, None) for c in clean))
    slips = [
        (case, typed)
        for case in fresh
        for pair in pairwise(range(len(case.letters)))
        if waffle.score(typed := swapped(case.letters, *pair), case.answer) == case.colours
        and fewest_swaps(typed, case.answer) > case.min_swaps
    ]
    _report("over par, said", (_is_over_par(typed, case.colours) for case, typed in slips))
    offered = (case.letters in _shown(typed, case.colours).fixed for case, typed in slips)
    _report("over par, true exchange offered", offered)


def _report_untapped_greys(cases: list[Case]) -> None:
    """Each board is tried clean and with three kinds of slip, against the same with its greys."""
    random = Random(0)
    kinds: dict[str, Callable[[Case], tuple[str, str]]] = {
        "clean": lambda c: (c.letters, c.colours),
        "neighbouring key": lambda c: (slip(c, NEXT_TO, random)[1], c.colours),
        "neighbours exchanged": lambda c: (random.choice(exchanges(c))[1], c.colours),
        "wrong colour": lambda c: (c.letters, random.choice(wrong_colours(c))[1]),
    }
    for name, mistype in kinds.items():
        tried = [(case, *mistype(case)) for case in cases]
        for greys, grey in (("given", "x"), ("left out", "?")):
            shown = [(c, _shown(typed, given.replace("x", grey))) for c, typed, given in tried]
            found = (
                each.answer == case.answer and case.letters in (each.planned, *each.fixed)
                for case, each in shown
            )
            _report(f"greys {greys}, {name}, true grid shown and true letters offered", found)


def _report_few_colours(shape: Shape, cases: list[Case]) -> None:
    fresh = [case for case in cases if case.min_swaps == shape.usual.par]
    _report_asking("fresh", fresh)
    _report_asking("half way through", map(_midway, cases))
    _report_over_par(cases, fresh)
    _report_untapped_greys(cases)


def _report_shape(shape: Shape, cases: list[Case], random: Random) -> None:
    _report("with colours", map(_is_right, cases))
    _report("with colours, false alarms", map(_is_alarm, cases))
    plans = (len(waffle.plan_swaps(c.letters, c.answer)) == c.min_swaps for c in cases)
    _report("shortest plans", plans)
    _report("half way through", (_is_right(_midway(case)) for case in cases))
    _report("half way through, false alarms", (_is_alarm(_midway(case)) for case in cases))
    fresh = [(c.answer, _answers(c.letters, None)) for c in cases if c.min_swaps == shape.usual.par]
    for most in (1, 3):
        _report(f"letters only, in the first {most}", ((a, ()) in got[:most] for a, got in fresh))
    _report_few_colours(shape, cases)
    _report_slips("neighbouring key", cases, lambda case: slip(case, NEXT_TO, random)[1])
    _report_slips("any wrong letter", cases, lambda case: slip(case, ANY_OTHER, random)[1])
    shuffled = (("".join(random.sample(c.letters, len(c.letters))), c.colours) for c in cases)
    _report("letters shuffled, refused", (_shown(*board).answer is None for board in shuffled))
    _report_exchanges(cases)
    _report_slips("one dropped, one doubled", cases, lambda case: dropped_and_doubled(case, random))
    _report(
        "every wrong colour of every tile, corrected",
        (_corrects(case, *wrong) for case in cases for wrong in wrong_colours(case)),
    )


def _is_doubted(case: Case) -> bool:
    """Whether the page would refuse the board, name a doubt or show another grid."""
    shown = _shown(case.letters, case.colours, case.language)
    return shown.is_doubted or len(_answers(case.letters, case.colours, case.language)) != 1


def _report_language(name: str, cases: list[Case]) -> None:
    print(f"{name}, {len(cases)} boards")
    for kind, each in ("with colours", cases), ("accents dropped", [*map(without_accents, cases)]):
        right = [_shown(c.letters, c.colours, c.language).answer == c.answer for c in each]
        wrong = [case for case, is_right in zip(each, right, strict=True) if not is_right]
        _report(kind, right)
        _report(f"{kind}, wrong and doubted", map(_is_doubted, wrong))
        _report(f"{kind}, false alarms", map(_is_alarm, each))
    few = cases[:UNCOLOURED]
    firsts = (_answers(c.letters, None, c.language)[:1] == [(c.answer, ())] for c in few)
    _report("letters only", firsts)
    _report_asking("letters only", few)
    random = Random(0)
    _report("one wrong colour", (_corrects(c, *random.choice(wrong_colours(c))) for c in cases))


def report_languages(folder: Path) -> None:
    if french := recorded(folder / FRENCH, "fr"):
        _report_language("Published French, the half used for tuning", french[1::2])
        _report_language("Published French, the other half", french[::2])
    for code in [*OFFERED][1:]:
        _report_language(f"Dailies in {OFFERED[code].own_name}", dailies(code, DAILIES))


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else CASES
    for shape, cases in boards(folder).items():
        print(f"{shape.name.capitalize()}, {len(cases)} boards")
        _report_shape(shape, cases, Random(0))
    print("Dealt Royales")
    cases, random = dealt(ROYALE, DEALT_ROYALES), Random(0)
    _report("with colours", map(_is_right, cases))
    _report("with colours, false alarms", map(_is_alarm, cases))
    _report("letters only", (_answers(c.letters, None)[:1] == [(c.answer, ())] for c in cases))
    _report("one wrong colour", (_corrects(c, *random.choice(wrong_colours(c))) for c in cases))
    _report_slips("neighbouring key", cases, lambda case: slip(case, NEXT_TO, random)[1])
    _report_exchanges(cases)
    report_languages(folder)


if __name__ == "__main__":
    main()
