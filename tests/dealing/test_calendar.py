from datetime import date, datetime, timedelta
from zlib import crc32

import pytest

import waffle
from waffle.dealing.calendar import dated_puzzle, deal_dated
from waffle.dealing.generator import is_fair
from waffle.dealing.themes import themes
from waffle.shapes.series import SERIES
from waffle.shapes.shape import DAILY, DELUXE, ROYALE, SHAPES
from waffle.words.wordlists import read_list
from waffle_site import wheel


def words_of(shape, number):
    return dated_puzzle(shape.series, number).words


def checksum(shape, numbers):
    puzzles = (dated_puzzle(shape.series, number) for number in numbers)
    return crc32("".join(puzzle.letters + puzzle.answer for puzzle in puzzles).encode())


def test_a_date_keeps_its_puzzle():
    """If this fails, a released puzzle has changed. See docs/words.md before touching the sums."""
    assert checksum(DAILY, range(1, 1827)) == 3252306450
    assert checksum(DELUXE, range(1, 262)) == 3563925536
    assert checksum(ROYALE, range(1, 1493)) == 1697233519
    assert checksum(DAILY, [1827, 1828, 18000]) == 2208690143
    assert checksum(DELUXE, [262, 263, 2600]) == 1199225151
    assert checksum(ROYALE, [1493, 1494, 1500, 18000]) == 88932186


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_the_browser_deals_every_frozen_row_that_it_is_not_sent(shape):
    """If this fails, move SHIPPED_THROUGH in wheel.py. See docs/words.md."""
    name = f"calendar-{shape.name}.txt"
    frozen = read_list(name).splitlines()
    sent = wheel.engine_files()[f"waffle/wordlists/en/{name}"].decode().splitlines()
    assert sent == frozen[: shape.series.number_on(wheel.SHIPPED_THROUGH)]
    for number, row in enumerate(frozen[len(sent) :], len(sent) + 1):
        puzzle = deal_dated(shape.series, number)
        assert f"{shape.series.date_of(number)} {puzzle.letters} {puzzle.answer}" == row


def test_a_year_of_each_calendar_and_of_themes_remains():
    """This reads the real clock. docs/words.md and docs/specials.md say how to add more."""
    in_a_year = date.today() + timedelta(366)
    for name, series in SERIES.items():
        rows = read_list(f"calendar-{series.word}.txt", series.language).splitlines()
        assert len(rows) >= series.number_on(in_a_year), f"Extend the {name} calendar."
    assert max(themes()) >= in_a_year, "Write more themes."


@pytest.mark.parametrize(
    ("shape", "count", "rest"), [(DAILY, 850, 60), (DELUXE, 125, 60), (ROYALE, 490, 30)]
)
def test_puzzles_are_fair_and_words_rest_even_past_the_rows_that_ship(shape, count, rest):
    used_on = {}
    for number in range(1, count):
        assert is_fair(dated_puzzle(shape.series, number))
        for word in words_of(shape, number):
            assert (number - used_on.get(word, -99)) * shape.series.days > rest, word
            used_on[word] = number


def test_a_royale_shares_no_word_with_its_dates_daily_even_past_the_rows_that_ship():
    for day in (date(2026, 12, 1) + timedelta(n) for n in range(490)):
        assert not {*waffle.daily(day, shape="royale").words} & {*waffle.daily(day).words}, day


def test_the_first_year_has_a_wide_vocabulary():
    assert len({word for number in range(1, 366) for word in words_of(DAILY, number)}) >= 1200


def test_the_deluxe_runs_from_monday_to_sunday():
    week = [waffle.daily(date(2026, 3, 1) + timedelta(n), size=7) for n in range(9)]
    assert [puzzle == week[1] for puzzle in week] == [False, *[True] * 7, False]


def test_a_date_may_be_text_or_a_moment():
    assert waffle.daily("2026-03-01") == waffle.daily(datetime(2026, 3, 1, 23, 59))
    assert waffle.daily(date.max).par == 10


@pytest.mark.parametrize(
    ("day", "size", "cause"),
    [
        ("2025-12-31", 5, "begin on 2026-01-01"),
        ("2026-01-04", 7, "begin on 2026-01-05"),
        ("2026-02-30", 5, "not a date"),
        ("2026-03-01", 6, "5 or 7"),
    ],
)
def test_refusals(day, size, cause):
    with pytest.raises(waffle.WaffleError, match=cause):
        waffle.daily(day, size)


def test_the_royale_begins_in_december():
    with pytest.raises(waffle.WaffleError, match="begin on 2026-12-01"):
        waffle.daily("2026-11-30", shape="royale")
