import pytest

from waffle import WaffleError
from waffle.dealing.chance import Chance
from waffle.maker.classic.fitting import MAX_CHARACTERS, MAX_WORDS, read_words, shape_for
from waffle.words.lexicon import answers


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("Chloé", "CHLOE"),
        ("Chloe\u0301", "CHLOE"),
        ("Straße", "STRASSE"),
        ("STRA\u1e9eE", "STRASSE"),
        ("Søren", "SOREN"),
        ("Cæsars", "CAESARS"),
        ("cœur", "COEUR"),
        ("Paweł", "PAWEL"),
        ("Þóra", "THORA"),
        ("Đặngs", "DANGS"),
        ("Ayd\u0131n", "AYDIN"),
        ("İzmir", "IZMIR"),
        ("\uff41pple", "APPLE"),
        ("\ufb01eld", "FIELD"),
        ("D\u2019Arcy", "DARCY"),
        ("Hawai\u02bbis", "HAWAIIS"),
        ("Jo-Ann", "JOANN"),
        ("ap\u00adple", "APPLE"),
        ("\u2764\ufe0fChloe\u2764\ufe0f", "CHLOE"),
    ],
)
def test_letters_fold(typed, word):
    assert read_words(typed) == ([word], ())


@pytest.mark.parametrize(
    "text",
    [
        "apple grape bananas",
        "\ufeffApple,\r\nGRAPE;\tbananas.\r\n\x1a",
        "1. apple\n2. grape\n10. bananas",
        "1)apple 2)grape 3)bananas",
        "1-apple 2-grape 3-bananas",
        "(a) apple (b) grape (c) bananas",
        "i. apple ii. grape iii. bananas",
        "- apple\n* grape\n\u2022 bananas",
        "['apple', \"grape\", \u2018bananas\u2019]",
        "apple/grape|bananas",
        "apple-grape_bananas",
        "apple\u3001grape\u00a0bananas",
        "apple grape APPLE bananas grapé",
    ],
)
def test_any_list_reads_alike(text):
    assert read_words(text) == (["APPLE", "GRAPE", "BANANAS"], ())


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("cat", "3 letters, and a word needs 5 or 7"),
        ("O'Brien", "6 letters"),
        ("I", "1 letter,"),
        ("r2d2x", "a digit"),
        ("12345", "a digit"),
        ("Мария", "Latin letters"),
        ("\u0430pple", "“\u0410”"),
        ("नमस्ते", "Latin letters"),
        ("Chlo\ufffd", "lost in copying"),
    ],
)
def test_another_word_comes_back_once_as_typed_with_its_reason(typed, cause):
    words, [(shown, reason)] = read_words(f"{typed} apple {typed}")
    assert (words, shown) == (["APPLE"], typed)
    assert cause in reason


def test_the_limits_are_stated():
    many = answers(5).words(answers(5).everything)[: MAX_WORDS + 1]
    wanted = read_words(" ".join(many))
    assert wanted == (list(many[:-1]), ((many[-1], "Only the first 40 words are tried."),))
    assert len(read_words("a" * MAX_CHARACTERS)[1][0][0]) == 24
    with pytest.raises(WaffleError, match="2,000 characters"):
        read_words("a" * (MAX_CHARACTERS + 1))


def test_any_text_gives_only_words_that_tiles_can_hold():
    chance, marks, found = Chance("text"), "aeiostßøé'- ,.1)\u0301\u200d\ud800\x00я\u01c5\u2167", 0
    for _ in range(300):
        for word in read_words("".join(marks[chance.below(len(marks))] for _ in range(60)))[0]:
            assert len(word) in (5, 7)
            assert word.encode().isalpha()
            assert word.isupper()
            found += 1
    assert found > 30


def test_the_lengths_choose_the_shape():
    lists = [], ["APPLE"], ["BANANAS"], ["APPLE", "BANANAS"], ["CAT", "BANANAS"]
    names = [shape_for(words).name for words in lists]
    assert names == ["daily", "daily", "deluxe", "royale", "deluxe"]
