// Written by `python build.py generate` from py/waffle. Do not edit.

/** @type {Record<string, {first: string, days: number}>} */
export const SERIES = {"daily": {"first": "2026-01-01", "days": 1}, "es/daily": {"first": "2026-12-01", "days": 1}, "fr/daily": {"first": "2026-12-01", "days": 1}, "de/daily": {"first": "2026-12-01", "days": 1}, "deluxe": {"first": "2026-01-05", "days": 7}, "royale": {"first": "2026-12-01", "days": 1}, "special": {"first": "2026-12-26", "days": 7}};

/** @type {Record<string, {grid: string, par: number}>} */
export const SHAPES = {"daily": {"grid": "ooooo/o.o.o/ooooo/o.o.o/ooooo", "par": 10}, "deluxe": {"grid": "ooooooo/o.o.o.o/ooooooo/o.o.o.o/ooooooo/o.o.o.o/ooooooo", "par": 20}, "royale": {"grid": "...o.../.ooooo./.o.o.o./ooooooo/.o.o.o./.ooooo./...o...", "par": 15}};

/** @type {Record<string, string>} */
export const PAGE_BY_WORD = {"daily": "play", "deluxe": "play", "royale": "play", "special": "play", "practice": "play", "made": "play", "archive": "archive", "friends": "friends", "drill": "drill", "solver": "solver", "make": "make", "results": "results", "booklet": "booklet", "guide": "guide", "lesson": "lesson"};

/** @type {Record<string, string>} */
export const LANGUAGES = {"en": "English", "es": "Espa\u00f1ol", "fr": "Fran\u00e7ais", "de": "Deutsch"};

/** @type {Record<string, string>} */
export const OWN_LETTERS = {"en": "", "es": "\u00c1\u00c9\u00cd\u00d1\u00d3\u00da\u00dc", "fr": "\u00c0\u00c2\u00c6\u00c7\u00c9\u00c8\u00ca\u00cb\u00ce\u00cf\u00d4\u0152\u00d9\u00db\u00dc\u0178", "de": "\u00c4\u00d6\u00dc\u1e9e"};

/** @type {Record<string, string>} */
export const EXAMPLES = {"en": "LRAEORWAIVALTEINDOUOO gyxgyyygxyygggxxyxyxg", "es": "CRJIAOIOBRULLOBFAFSNO gxyggxxyyxgyxxxygxxgg", "fr": "TERVCEIVLAIRBDRR\u00c9VAG\u00c9 gxyxgxxyxxgyxxxygyxxg", "de": "RTREREOS\u00dcE\u00d6\u1e9eIORGNTIRE gyyxgyxyyyggyxxxgxygg"};

/** @type {Record<string, string>} */
export const STATUSES = {"g": "green", "y": "yellow", "x": "grey"};

export const MAX_STARS = 5;

export const DAILY_GRID = "ooooo/o.o.o/ooooo/o.o.o/ooooo";

export const GRIDS = {"longestLine": 15, "longestSide": 16};

export const RIGHT_TO_LEFT_SCRIPTS = ["Hebrew", "Arabic"];

export const GAME_PREFIX = "waffle:game:";

export const LISTS = {"maxBytes": 1048576, "maxWords": 60, "maxFileBytes": 20971520};

export const OLD_KEY = "waffle:game:(practice|made):(?![0-9a-f]{8}-[0-9a-f]{8})";

export const ADDRESSES = {"escape": "%(?:25)?([0-9A-Fa-f]{2})", "escapedMark": "%(?:25)?(2[36Ff]|3[DdFf])", "breaks": "[^!-~]|[>\\\\]", "added": "[?&#].*", "upToTheLastLetter": "^.*[A-Za-z0-9]", "parts": "(.*?)(?:/board/([0-9]{1,2}))?(?:/with/([^/]*))?(/vs(?:/.*)?)?", "board": "/board/", "with": "/with/", "challenge": "/vs/"};

export const PACKING = {"digits": "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "run": 190, "checkDigits": 6, "largestNumber": 16777215, "largestAlphabet": 13000};

export const LINKS = {"longest": 50000, "tag": "[a-z]{2,3}(?:-[a-z0-9]{1,8})*", "tagMarks": "-0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "longestTag": 35, "maxBoards": 60, "maxMisplaced": 50, "maxDaysEarly": 2};

export const NOTES = {"longest": {"title": 40, "message": 140, "byline": 40, "clue": 200, "word": 60, "name": 20}, "levels": ["", "easy", "medium", "hard"], "levelsWithBank": ["easy", "medium"], "gaps": "[\\x00-\\x20\\x7f-\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000\\ud800-\\udfff]+", "hidden": "[\\xad\\u061c\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2060-\\u206f\\ufeff]+", "blank": "^[ \\u0300-\\u036f\\u115f\\u1160\\u200c\\u200d\\u2800\\u3164\\ufe00-\\ufe0f\\uffa0]*$"};

export const MAX_PLAYERS = 50;

export const BACKUP = {"drafts": "waffle:make", "newPlayer": "+", "version": 2, "mark": "WAFFLE-BACKUP:", "most": 10000000};

export const PICTURES = {"most": 50000000, "read": 9000000, "tooLarge": "That picture is over 50 megapixels. Crop it to the board."};
