"""python build.py bench dates: deals every date of fifty years, for their variety and cost."""

from collections import Counter
from datetime import date
from statistics import mean, median
from time import process_time

from waffle.dealing.calendar import dated_puzzle, deal_dated
from waffle.dealing.difficulty import difficulty
from waffle.dealing.generator import is_fair
from waffle.rules.scoring import GREEN
from waffle.shapes.shape import DELUXE, SHAPES, Shape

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


def main() -> None:
    _report_cost()
    for shape in SHAPES.values():
        last = shape.series.number_on(date(date.today().year + 50, 12, 31))
        used_on: dict[str, int] = {}
        ratings: Counter[str] = Counter()
        greens: Counter[int] = Counter()
        shortest_rest, fair, first_year, shared = last, 0, 0, 0
        for number in range(1, last + 1):
            puzzle = dated_puzzle(shape.series, number)
            fair += is_fair(puzzle)
            ratings[difficulty(puzzle)] += 1
            greens[puzzle.colours(puzzle.letters).count(GREEN)] += 1
            if other := SHAPES.get(shape.avoids or ""):
                beside = dated_puzzle(
                    other.series, other.series.number_on(shape.series.date_of(number))
                )
                shared += len({*puzzle.words} & {*beside.words})
            for word in puzzle.words:
                shortest_rest = min(shortest_rest, number - used_on.get(word, -last))
                used_on[word] = number
            if number * shape.series.days <= 365:
                first_year = len(used_on)
        print(
            f"{shape.name}: {fair} of {last} fair, "
            f"through {shape.series.date_of(last)}; {dict(ratings)}"
        )
        print(
            f"  {first_year} words in year one; least rest {shortest_rest * shape.series.days} days"
        )
        print(f"  greens {dict(sorted(greens.items()))}")
        if shape.avoids:
            print(f"  {shared} words shared with the same date's {shape.avoids}")


if __name__ == "__main__":
    main()
