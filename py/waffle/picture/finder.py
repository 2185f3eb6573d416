"""Finds the board: coloured patches suggest a lattice, and its letters confirm it."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from waffle.picture.image import WHITE, Colour, Frame, Image
from waffle.picture.lattice import fit_lattice
from waffle.picture.patches import Patch, find_patches
from waffle.picture.seating import seatings
from waffle.picture.survey import MAX_TILES, STEPS_TO_GLANCE, Survey, has_ink
from waffle.rules.errors import WaffleError
from waffle.sentences import t, tn
from waffle.shapes.shape import Shape
from waffle.work import Budget, Job

FIRST_LOOK = 380  # samples across the picture's shorter side
MAX_SAMPLES = 2_400_000  # in the closest look
MAX_PATCHES = 400
MAX_ATTEMPTS = 2  # at making a board of the same patches
MIN_TILES = 15  # fewer than these are no board of any shape
STEPS_TO_FIT = 600
NO_BOARD = t(
    "No Waffle board was found in that picture. It needs the whole grid, in colour, uncovered."
)


class Found(NamedTuple):
    shape: Shape
    frames: list[Frame]
    glyphs: list[list[float]]
    gaps: list[Frame]  # the holes between the tiles


def _likely_white(image: Image) -> Colour:
    """The usual colour of the brightest part of the middle: in a photo, the screen's white."""
    columns, rows = (range(n // 5, n - n // 5, n // 50 + 1) for n in (image.width, image.height))
    colours = sorted(zip(*(image.plane(c, columns, rows) for c in range(3)), strict=True), key=min)
    brightest = colours[-len(colours) // 12 :]
    red, green, blue = (sorted(c)[len(c) // 2] for c in zip(*brightest, strict=True))
    return red, green, blue


def _looks(image: Image) -> Iterator[tuple[int, Colour]]:
    """Coarsely first. At each step, as a screenshot and then as a photo with a cast."""
    closest = ceil((image.width * image.height / MAX_SAMPLES) ** 0.5)
    step = max(closest, round(min(image.width, image.height) / FIRST_LOOK))
    yield step, WHITE
    white = _likely_white(image)
    casts = [white] if 60 < min(white) < 235 else []
    yield from ((step, cast) for cast in casts)
    while step > closest:
        step = max(closest, step // 2)
        yield from ((step, cast) for cast in (WHITE, *casts))


def _unknown_shape(survey: Survey) -> WaffleError:
    rows, columns = survey.extent()
    cause = tn(
        "The board in that picture has {count} tile, {across} across and {down} down.",
        "The board in that picture has {count} tiles, {across} across and {down} down.",
        len(survey.tiles),
        across=len(columns),
        down=len(rows),
    )
    if len(survey.tiles) > MAX_TILES:
        cause = t("The board in that picture has more than {most} tiles.", most=MAX_TILES)
    advice = t(
        "It is not a Daily, Deluxe or Royale. If it should be, part of it is cut off or covered."
    )
    return WaffleError(f"{cause} {advice}")


def _surveys(image: Image, patches: list[Patch], budget: Budget) -> Job[list[Survey]]:
    """Each group of tiles among these patches, up to the first that is a board."""
    surveys: list[Survey] = []
    tried: set[frozenset[Patch]] = set()
    attempts: Counter[Patch] = Counter()
    lettered = []
    for patch in patches[:MAX_PATCHES]:
        budget.spent += STEPS_TO_GLANCE
        if has_ink(image, Frame(patch.centre, patch.side, patch.side * 1j)):
            lettered.append(patch)
    while lettered and budget.spent < budget.stop_at:
        anchor = lettered[0]
        for seats in seatings(anchor, lettered, budget):
            if (group := frozenset(seats.values())) in tried:
                continue
            tried.add(group)
            budget.spent += STEPS_TO_FIT
            if not (lattice := fit_lattice(seats)):
                continue
            survey = Survey(image, lattice, budget)
            yield from survey.spread(list(seats))
            if len(survey.tiles) >= MIN_TILES:
                surveys.append(survey)
                if survey.board():
                    return surveys
                attempts.update(group)
        lettered = [patch for patch in lettered[1:] if attempts[patch] < MAX_ATTEMPTS]
        yield budget.spent / budget.steps
    return surveys


def _is_part_of(survey: Survey, other: Survey) -> bool:
    """Whether a lattice that fitted less well has seen only some of the other's tiles."""
    middle = sum(survey.lattice.point(*place) for place in survey.tiles) / len(survey.tiles)
    frames = map(other.lattice.frame, other.tiles)
    overlaps = any(abs(frame.centre - middle) < 2 * abs(frame.across) for frame in frames)
    return overlaps and len(survey.tiles) < len(other.tiles) - 1


def find_board(image: Image, budget: Budget) -> Job[Found]:
    strange: list[Survey] = []
    for step, white in _looks(image):
        budget.allow(0.4)  # so that clutter at one scale cannot hide a board at another
        patches = yield from find_patches(image, step, white, budget)
        budget.allow(0.4)
        for survey in (yield from _surveys(image, patches, budget)):
            if not (board := survey.board()):
                strange.append(survey)
            elif not any(_is_part_of(survey, other) for other in strange):
                shape, places = board
                return Found(
                    shape,
                    [survey.lattice.frame(place) for place in places],
                    [glyph.grid for glyph in map(survey.glyph, places) if glyph],
                    [survey.lattice.frame(place) for place in survey.gaps(places)],
                )
    if strange:
        raise _unknown_shape(max(strange, key=lambda survey: len(survey.tiles)))
    raise WaffleError(NO_BOARD)
