"""A made-up language, all in Greek letters, so that any English stands out."""

import re
from functools import cache
from string import ascii_letters

from waffle_dev import sentences
from waffle_site import catalogues
from waffle_site.boards import EXAMPLE

GREEK = str.maketrans(ascii_letters, (2 * "αβψδεφγηιξκλμνοπθρστυωςχζϊ"))
KEPT = re.compile(r"(\{\w+\}|</?[a-z]+\d*>)")
# Every text that can be seen or heard, but for tiles, words and names.
TEXTS = """() => {
  const isOurs = (element) => element.checkVisibility() && element.translate;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [document.title];
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    if (isOurs(parent.closest("select") ?? parent) && parent.translate) {
      texts.push(walker.currentNode.data);
    }
  }
  for (const element of document.querySelectorAll("body *")) {
    if (!element.checkVisibility()) continue;
    for (const name of ["aria-label", "aria-description", "title", "placeholder", "alt"]) {
      texts.push(element.getAttribute(name) ?? "");
    }
  }
  return texts;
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


def put_in(host, language="fr"):
    """It takes the place of one language's sentences. Dates and lists are then that language's."""
    for name, data in catalogues.files_for(language, catalogue()).items():
        host.files[host.path(f"/{name}")] = data


def escaped(tab):
    """The runs of small Latin letters on the page, each with the text that holds it."""
    texts = (re.sub(r"Waffle|http\S+", "", text) for text in tab.page.evaluate(TEXTS))
    return {word: text.strip() for text in texts for word in re.findall(r"[A-Za-z][a-z]+", text)}
