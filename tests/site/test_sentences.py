import json
import os
import re
import subprocess
import sys

import pytest

from support import ROOT
from waffle_dev import sentences
from waffle_site import catalogues, tools
from waffle_site.markup import translated
from waffle_site.shell import run

PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
TAG = re.compile(r"</?[a-z]+\d*>")
EVERY_LANGUAGE = pytest.mark.parametrize("language", catalogues.TRANSLATED)
COUNTS = [0, 1, 2, 101, 1234]


@pytest.fixture(scope="module")
def english():
    return sentences.template()


def forms(texts):
    return [texts] if isinstance(texts, str) else list(texts)


def listed(catalogue):
    """Where a sentence is used decides which of a language's files has it."""
    return {
        (each.context, *forms(each.id)): {path.rpartition(".")[2] for path, _ in each.locations}
        for each in catalogue
        if each.id
    }


def written(language, catalogue, folder):
    path = folder / f"sentences-{language}.json"
    path.write_bytes(catalogues.files_for(language, catalogue)[path.name])
    return path


def in_the_engine(expression, path):
    """An engine keeps the language that it starts in, so this takes another process."""
    code = f"from waffle.sentences import *; print(json.dumps({expression}))"
    environment = os.environ | {"WAFFLE_SENTENCES": str(path), "PYTHONPATH": str(ROOT / "py")}
    return json.loads(subprocess.check_output([sys.executable, "-c", code], env=environment))


def faults(message):
    """A form may spell out the count, as in "un coup", but keeps every other placeholder."""
    if not catalogues.is_translated(message):
        yield "missing"
    source = forms(message.id)[-1]
    wanted = set(PLACEHOLDER.findall(source))
    for n, text in enumerate(forms(message.string), 1):
        found = set(PLACEHOLDER.findall(text))
        spare = {"{count}"} if message.pluralizable else set()
        is_last = n == len(forms(message.string))
        if text and (found - wanted - spare or wanted - found - (set() if is_last else spare)):
            yield "placeholders"
        if text and sorted(TAG.findall(text)) != sorted(TAG.findall(source)):
            yield "tags"


@EVERY_LANGUAGE
def test_a_catalogue_lists_exactly_the_sentences_in_the_code(language, english):
    assert listed(catalogues.read(language)) == listed(english), "python build.py sentences"


@EVERY_LANGUAGE
def test_every_sentence_is_translated_with_its_placeholders_and_tags(language):
    found = {each.id: [*faults(each)] for each in catalogues.read(language) if each.id}
    assert {text: kinds for text, kinds in found.items() if kinds} == {}


@pytest.mark.parametrize(
    ("text", "translation", "fault"),
    [
        ("Hello", "", "missing"),
        ("Hello, {name}", "Bonjour", "placeholders"),
        ("Hello, {name}", "Bonjour, {nom}", "placeholders"),
        ("Hello", "Bonjour {", "placeholders"),
        (("{count} swap", "{count} swaps"), ("un coup", "des coups"), "placeholders"),
        ("See <a>this</a>", "Voir <a>ceci", "tags"),
    ],
)
def test_each_kind_of_fault_in_a_translation_is_seen(text, translation, fault):
    assert [*faults(catalogues.Message(text, translation))] == [fault]


def test_the_extractor_reads_every_call_and_no_two_share_a_key():
    counted, plain = set(), set()
    for path in sentences.code_files():
        if path.stem != "sentences":
            found = sentences.found_in(path)
            calls = re.findall(r"(?:(?<![\w.$])|\.\.\.)t[nc]?\((?!\?)", path.read_text("utf-8"))
            assert len(found) == len(calls), f"{path} has a call with no literal text"
            for _, text, _, context in found:
                (plain if isinstance(text, str) else counted).add((context, forms(text)[0]))
    assert counted & plain == set()


def test_a_translation_keeps_its_tags_attributes_and_brings_in_no_html():
    html = (
        '<p><span title="Tip"></span> See <a href="#/a">this</a> or <a href="#/b">that</a>.'
        '</p><nav><a href="#/c" data-context="verb">Play</a><b translate="no">WORD</b></nav>'
    )
    said = {
        ("", "Tip"): 'Un "conseil"',
        ("", "See <a>this</a> or <a2>that</a2>."): "<a2>Cela</a2> & <a>ceci</a> <script>",
        ("verb", "Play"): "Jouer",
    }
    assert translated(html, lambda *key: said[key]) == (
        '<p><span title="Un &quot;conseil&quot;"></span> <a href="#/b">Cela</a> &amp; '
        '<a href="#/a">ceci</a> &lt;script&gt;</p>'
        '<nav><a href="#/c" data-context="verb">Jouer</a><b translate="no">WORD</b></nav>'
    )


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("fr", ["one 0", "one 1", "many 2", "many 101", "many 1\u202f234"]),
        ("de", ["many 0", "one 1", "many 2", "many 101", "many 1.234"]),
    ],
)
def test_the_engine_and_the_page_count_as_the_language_does(language, expected, tmp_path):
    catalogue = catalogues.read(language)
    catalogue.add(("a", "b"), ("one {count}", "many {count}"), [("a.py", 1)])
    path = written(language, catalogue, tmp_path)
    in_python = in_the_engine(f"[tn('a', 'b', n) for n in {COUNTS}]", path)
    script = f"""
      const {{ sentencesFrom }} = await import("{(ROOT / "web/sentences.js").as_uri()}");
      const {{ tn }} = sentencesFrom(() => JSON.parse(fs.readFileSync(process.argv[1])));
      console.log(JSON.stringify({COUNTS}.map((n) => tn("a", "b", n))));"""
    in_javascript = run(tools.node(), "--input-type=module", "--eval", script, path)
    assert in_python == json.loads(in_javascript) == expected


def test_a_spanish_list_changes_its_last_word_before_a_like_sound(tmp_path):
    lists = "[f(['Ana', name]) for f in (all_of, either) for name in ('Inés', 'Óscar')]"
    said = in_the_engine(lists, written("es", catalogues.read("es"), tmp_path))
    assert said == ["Ana e Inés", "Ana y Óscar", "Ana o Inés", "Ana u Óscar"]
