from datetime import date, datetime, timedelta
from zlib import crc32

import pytest

import waffle
from waffle.dealing.calendar import dated_puzzle, deal_dated, is_dealt_in_turn
from waffle.dealing.generator import is_fair
from waffle.dealing.themes import themes
from waffle.language.offered import OFFERED
from waffle.shapes.series import SERIES, dailies_in
from waffle.shapes.shape import DAILY, DELUXE, ROYALE, SHAPES
from waffle.words.lexicon import answers
from waffle.words.wordlists import read_list
from waffle_site import wheel

IN_TURN = [language for language in OFFERED if is_dealt_in_turn(dailies_in(language))]
# Of each language's dailies through 2030, and of the two months after them.
CHECKSUMS = {
    "es": (4280037284, 1424662181),
    "fr": (2071903719, 1746034357),
    "de": (256100161, 2835220174),
}


def frozen_rows(language):
    return read_list("calendar-daily.txt", language).splitlines()


def words_of(shape, number):
    return dated_puzzle(shape.series, number).words


def checksum(series, numbers):
    puzzles = (dated_puzzle(series, number) for number in numbers)
    return crc32("".join(puzzle.letters + puzzle.answer for puzzle in puzzles).encode())


def test_a_date_keeps_its_puzzle():
    """If this fails, a released puzzle has changed. See docs/words.md before touching the sums."""
    assert checksum(DAILY.series, range(1, 1827)) == 3252306450
    assert checksum(DELUXE.series, range(1, 262)) == 3563925536
    assert checksum(ROYALE.series, range(1, 1493)) == 1697233519
    assert checksum(DAILY.series, [1827, 1828, 18000]) == 2208690143
    assert checksum(DELUXE.series, [262, 263, 2600]) == 1199225151
    assert checksum(ROYALE.series, [1493, 1494, 1500, 18000]) == 88932186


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


@pytest.mark.parametrize("language", IN_TURN)
def test_a_date_keeps_its_puzzle_in_each_other_language(language):
    """A new language adds its sums to CHECKSUMS. See docs/words.md before changing any."""
    series = dailies_in(language)
    later = series.number_on(date(2031, 1, 1))
    sums = checksum(series, range(1, later)), checksum(series, range(later, later + 60))
    assert sums == CHECKSUMS.get(language)


@pytest.mark.parametrize("language", IN_TURN)
def test_a_calendar_dealt_in_turn_is_sent_whole(language):
    sent = wheel.engine_files()[f"waffle/wordlists/{language}/calendar-daily.txt"]
    assert sent.decode().splitlines() == frozen_rows(language)


@pytest.mark.parametrize("language", IN_TURN)
def test_dailies_dealt_in_turn_are_fair_and_their_words_rest_even_past_the_calendar(language):
    series, frozen = dailies_in(language), len(frozen_rows(language))
    dated_puzzle(series, frozen + 70)  # the dates before it must follow, though it is asked first
    puzzles = [dated_puzzle(series, number) for number in range(1, frozen + 71)]
    used_on = {}
    for number, puzzle in enumerate(puzzles):
        assert is_fair(puzzle, language=language), number
        for word in puzzle.words:
            assert number - used_on.get(word, -99) > 60, word
            used_on[word] = number
    listed = answers(5, language)
    assert used_on.keys() <= {*listed.words(listed.everything)}
    assert len(used_on) >= 0.9 * listed.everything.bit_count()


@pytest.mark.parametrize("language", IN_TURN)
def test_a_date_too_far_to_deal_in_turn_is_refused(language):
    series = dailies_in(language)
    with pytest.raises(waffle.WaffleError, match="no puzzle in that language after"):
        dated_puzzle(series, series.number_on(date.max))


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
