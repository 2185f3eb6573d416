"""python build.py bench dates [LANGUAGE]: deals decades of dates, for their variety and cost."""

import sys
from collections import Counter
from datetime import date
from statistics import mean, median
from time import process_time

from waffle.dealing.calendar import MAX_DEALT_IN_TURN, dated_puzzle, deal_dated, is_dealt_in_turn
from waffle.dealing.difficulty import difficulty
from waffle.dealing.generator import is_fair
from waffle.language.languages import ENGLISH
from waffle.language.offered import OFFERED
from waffle.rules.scoring import GREEN
from waffle.shapes.series import SERIES, Series
from waffle.shapes.shape import DELUXE, SHAPES, Shape
from waffle.words.lexicon import answers
from waffle.words.wordlists import read_list

TIMED_DEALS = 1000


def _seconds(shape: Shape, number: int) -> float:
    """The least of three, which leaves out the first one's walk back through its block."""
    times = []
    for _ in range(3):
        start = process_time()
        deal_dated(shape.series, number)
        times.append(process_time() - start)
    return min(times)


def _report_cost() -> None:
    """The shapes take turns, so that a busy machine slows them alike."""
    rows = [{s: _seconds(s, n) for s in SHAPES.values()} for n in range(1, TIMED_DEALS + 1)]
    deluxe = [row[DELUXE] for row in rows]
    for shape in SHAPES.values():
        times = [row[shape] for row in rows]
        print(
            f"{shape.name}: median deal {median(times) * 1e3:.1f} ms; over a Deluxe's, "
            f"median {median(times) / median(deluxe):.2f}, mean {mean(times) / mean(deluxe):.2f}"
        )


def _last_number(series: Series) -> int:
    """Fifty years on, or the last that can be dealt."""
    if is_dealt_in_turn(series):
        frozen = read_list(f"calendar-{series.word}.txt", series.language)
        return frozen.count("\n") + MAX_DEALT_IN_TURN
    return series.number_on(date(date.today().year + 50, 12, 31))


def _report_variety(series: Series) -> None:
    shape, language, last = SHAPES[series.word], series.language, _last_number(series)
    used_on: dict[str, int] = {}
    uses: Counter[str] = Counter()
    ratings: Counter[str] = Counter()
    greens: Counter[int] = Counter()
    shortest_rest, fair, first_year, shared, accented = last, 0, 0, 0, 0
    for number in range(1, last + 1):
        puzzle = dated_puzzle(series, number)
        fair += is_fair(puzzle, language=language)
        ratings[difficulty(puzzle, language)] += 1
        greens[puzzle.colours(puzzle.letters).count(GREEN)] += 1
        accented += not puzzle.answer.isascii()
        uses.update(puzzle.words)
        if other := SERIES.get(shape.avoids or ""):
            beside = dated_puzzle(other, other.number_on(series.date_of(number)))
            shared += len({*puzzle.words} & {*beside.words})
        for word in puzzle.words:
            shortest_rest = min(shortest_rest, number - used_on.get(word, -last))
            used_on[word] = number
        if number * series.days <= 365:
            first_year = len(used_on)
    listed = sum(answers(n, language).everything.bit_count() for n in shape.grid.word_lengths)
    commonest, times = uses.most_common(1)[0]
    print(f"{series.name}: {fair} of {last} fair, through {series.date_of(last)}; {dict(ratings)}")
    print(f"  {first_year} words in year one; least rest {shortest_rest * series.days} days")
    print(f"  {len(uses)} of {listed} answers used; {commonest} the most, {times} times")
    print(f"  greens {dict(sorted(greens.items()))}; {accented} boards with an accent")
    if shape.avoids:
        print(f"  {shared} words shared with the same date's {shape.avoids}")


def main() -> None:
    languages = sys.argv[1:] or OFFERED
    if ENGLISH in languages:
        _report_cost()
    for series in SERIES.values():
        if series.word in SHAPES and series.language in languages:
            _report_variety(series)


if __name__ == "__main__":
    main()
