"""The languages that we know something about, and the tags that name any language."""

import re
from typing import NamedTuple

ENGLISH = "en"
LONGEST_TAG = 35  # what BCP 47 asks every program to make room for
TAG = "[a-z]{2,3}(?:-[a-z0-9]{1,8})*"


class Language(NamedTuple):
    name: str  # in English
    other_names: str = ""  # its own, then in Spanish, French, German and Swedish
    script: str = "LATIN"
    letters: str = ""  # those that some language of its script lacks
    articles: str = ""  # one that ends in an apostrophe joins its word
    telltale: str = ""  # a pattern for spellings that its neighbours do not have


# Of two that suit a list equally well, the earlier is guessed.
LANGUAGES = {
    ENGLISH: Language("English", "inglés anglais englisch engelska", articles="the a an to"),
    "de": Language(
        "German",
        "deutsch alemán allemand tyska",
        letters="äöüß",
        articles="der die das ein eine",
    ),
    "fr": Language(
        "French",
        "français francés französisch franska",
        letters="àâæçéèêëîïôœùûüÿ",
        articles="le la l' les un une des du",
    ),
    "es": Language(
        "Spanish",
        "español castellano espagnol spanisch spanska",
        letters="áéíñóúü",
        articles="el la los las un una unos unas",
        telltale=r"\Ala \w+a\Z",
    ),
    "it": Language(
        "Italian",
        "italiano italien italienisch italienska",
        letters="àèéìòù",
        articles="il lo la l' i gli le un uno una un'",
        telltale=r"[tp]i?[àù]\Z|zione\Z|(?:zz|cc|tt)i?[ao]\Z",
    ),
    "pt": Language(
        "Portuguese",
        "português portugais portugiesisch portugisiska",
        letters="áàâãçéêíóôõú",
        articles="o a os as um uma",
    ),
    "nl": Language(
        "Dutch",
        "nederlands neerlandés néerlandais niederländisch nederländska",
        letters="éëï",
        articles="de het een",
    ),
    "sv": Language(
        "Swedish", "svenska sueco suédois schwedisch", letters="åäöé", articles="en ett att"
    ),
    "da": Language("Danish", "dansk danés danois dänisch danska", letters="æøåé", articles="en et"),
    "no": Language(
        "Norwegian", "norsk noruego norvégien norwegisch norska", "LATIN", "æøåé", "en ei et"
    ),
    "fi": Language("Finnish", "suomi finés finnois finnisch finska", "LATIN", "äö", "", "ää|yö|äy"),
    "pl": Language("Polish", "polski polaco polonais polnisch polska", letters="ąćęłńóśźż"),
    "cs": Language("Czech", "čeština checo tchèque tschechisch", letters="áčďéěíňóřšťúůýž"),
    "hu": Language("Hungarian", "magyar húngaro hongrois ungarisch", letters="áéíóöőúüű"),
    "ro": Language("Romanian", "română rumano roumain rumänisch", letters="ăâîșşțţ"),
    "tr": Language(
        "Turkish",
        "türkçe turco turc türkisch turkiska",
        letters="âçğıîöşûü",
        telltale="ç(?![aouâãôõûéè])",
    ),
    "cy": Language("Welsh", "cymraeg galés gallois walisisch", "LATIN", "âêîôûŵŷï", "y yr"),
    "ga": Language("Irish", "gaeilge irlandés irlandais irisch", "LATIN", "áéíóú", "", "[bdm]h"),
    "la": Language("Latin", "latina latein", letters="āēīōū"),
    "vi": Language(
        "Vietnamese",
        "việt vietnamita vietnamien vietnamesisch",
        letters="àáâãèéêìíòóôõùúýăđĩũơư" + "".join(map(chr, range(0x1EA1, 0x1EFA, 2))),
    ),
    "ru": Language("Russian", "русский ruso russe russisch ryska", "CYRILLIC", "ёъыэ"),
    "uk": Language("Ukrainian", "українська ucraniano ukrainien ukrainisch", "CYRILLIC", "ґєії"),
    "el": Language(
        "Greek", "ελληνικά griego grec griechisch grekiska", "GREEK", articles="ο η το οι τα"
    ),
    "he": Language("Hebrew", "עברית hebreo hébreu hebräisch", "HEBREW"),
    "ar": Language("Arabic", "العربية árabe arabisch arabiska", "ARABIC", "ةكي"),
    "fa": Language("Persian", "فارسی farsi persa persan persisch", "ARABIC", "پچژکگی"),
    "ja": Language("Japanese", "日本語 japonés japonais japanisch japanska", "HIRAGANA"),
    "ko": Language("Korean", "한국어 coreano coréen koreanisch", "HANGUL"),
}


def tidy_tag(text: str) -> str:
    """A BCP 47 tag in its usual capitals, as in pt-BR. Empty if the text is not one."""
    text = text.strip().replace("_", "-").lower()
    if len(text) > LONGEST_TAG or not re.fullmatch(TAG, text):
        return ""
    first, *others = text.split("-")
    usual = ({2: each.upper(), 4: each.capitalize()}.get(len(each), each) for each in others)
    return "-".join([first, *usual])


def base_of(tag: str) -> str:
    """Without its region or script: pt for pt-BR."""
    return tag.partition("-")[0]


def is_foreign(tag: str) -> bool:
    """Whether it names a language other than English. An unknown one may be English."""
    return base_of(tag) not in ("", "und", ENGLISH)


def name_of(tag: str) -> str:
    known = LANGUAGES.get(base_of(tag))
    return known.name if known else tag


def has_dotted_capital_i(tag: str) -> bool:
    return base_of(tag) in ("tr", "az")
