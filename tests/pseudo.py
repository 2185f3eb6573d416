"""A made-up language, all in Greek letters, so that any English stands out."""

import re
from functools import cache
from string import ascii_letters

from babel import Locale

from waffle.language.offered import OFFERED
from waffle_dev import sentences
from waffle_site import catalogues
from waffle_site.boards import EXAMPLE

GREEK = str.maketrans(ascii_letters, (2 * "αβψδεφγηιξκλμνοπθρστυωςχζϊ"))
KEPT = re.compile(r"(\{\w+\}|</?[a-z]+\d*>)")
NAMES = re.compile("|".join([r"Waffle|http\S+", *(each.own_name for each in OFFERED.values())]))
FRENCH = Locale("fr")
FROM_INTL = {
    word
    for names in (
        *FRENCH.months["format"].values(),
        *FRENCH.days["format"].values(),
        FRENCH.languages,
    )
    for name in names.values()
    for word in re.findall(r"\w+", name.lower())
}
# Every text that can be seen or heard, but for what is marked as being in another language.
TEXTS = """() => {
  const isOurs = (element) => !element.closest("body [lang]");
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [document.title];
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    if ((parent.closest("select") ?? parent).checkVisibility() && isOurs(parent)) {
      texts.push(walker.currentNode.data);
    }
  }
  for (const element of document.querySelectorAll("body *")) {
    if (!element.checkVisibility()) continue;
    for (const name of ["aria-label", "aria-description", "title", "placeholder", "alt"]) {
      texts.push(element.getAttribute(name) ?? "");
    }
  }
  // What is announced repeats some of that, with no mark.
  const marked = [...document.querySelectorAll("body [lang]")].map((each) => each.innerText.trim());
  const phrases = marked.filter((text) => text.length > 2);
  return texts.map((text) => phrases.reduce((rest, phrase) => rest.replace(phrase, ""), text));
}"""


def disguised(text):
    return "".join(p if KEPT.fullmatch(p) else p.translate(GREEK) for p in KEPT.split(text))


@cache
def catalogue():
    made = sentences.template()
    for message in made:
        if message.id and message.context != EXAMPLE:
            is_counted = message.pluralizable
            message.string = (
                tuple(map(disguised, message.id)) if is_counted else disguised(message.id)
            )
    return made


def put_in(host):
    """It takes the place of the French sentences. What the browser words stays French."""
    for name, data in catalogues.files_for("fr", catalogue()).items():
        host.files[host.path(f"/{name}")] = data


def texts(tab):
    return {" ".join(text.split()) for text in tab.page.evaluate(TEXTS)}


def escaped(tab):
    """The texts on the page that have small Latin letters, beyond those that the browser words."""
    found = {text: re.findall(r"[A-Za-zÀ-ÿ][a-zà-ÿ]+", NAMES.sub("", text)) for text in texts(tab)}
    return {text for text, words in found.items() if {word.lower() for word in words} - FROM_INTL}
