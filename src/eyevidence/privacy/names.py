"""People's names in English text: from a cue before or after them, or from the words alone."""

import re
from collections.abc import Iterator

from eyevidence.privacy.spans import TAKEN, Span
from eyevidence.privacy.tokens import Tokens, Word, looks_like_a_name
from eyevidence.privacy.word_lists import built, own

_LONGEST = 6
_ARTICLES = ("a", "an", "the", "his", "her")
_MODALS = ("will", "may")
_AFTER_LABEL = re.compile(r"[ *]{0,3}[:\t=|][ \t*\"]*|[ ]-[ ]")
_AGE_OR_NUMBER = re.compile(rf",? \(?(\d\d ?([,)]|$|[MF]\b)|{TAKEN})")
_AMOUNT = re.compile(r" ?[®™]| [-+]?\d")
_WHOSE_NAME = {"", "patient", "pt", "full", "first", "last", "given", "family", "middle"}
_BEFORE_A_LETTER = {"vitamin", "hepatitis", "type", "group", "grade", "stage", "factor", "protocol"}


def find_names(tokens: Tokens) -> Iterator[Span]:
    index = done = 0
    while index < tokens.count:
        word = tokens.words[index]
        if (word.is_capital or word.may_be_name) and (found := _name_at(tokens, index, done)):
            first, last = found
            end = tokens.ends[last]
            # The full stop of a closing initial, unless it also ends the sentence.
            if tokens.words[last].shape == "initial" and tokens.text.startswith(".", end):
                end += tokens.gaps[last + 1].strip() != "." or not tokens.words[last + 1].is_capital
            yield Span(
                tokens.starts[first], end, "patient" if _is_patient(tokens, first) else "name"
            )
            index, done = last, last + 1
        index += 1


def _name_at(tokens: Tokens, index: int, earliest: int) -> tuple[int, int] | None:
    word = tokens.words[index]
    is_cued = _is_titled(tokens, index) or _is_labelled(tokens, index)
    if not is_cued and (
        (word.is_stop and not _is_short_surname(tokens, index)) or not _is_evident(tokens, index)
    ):
        return None
    first = last = index
    while last - index < _LONGEST and _continues(tokens, last + 1, first, is_cued):
        last += 1
    while not is_cued and first > max(earliest, index - 3) and _precedes(tokens, first - 1):
        first -= 1
    is_thing = tokens.is_eponym(first, last) or _is_a_tool(tokens, first, last)
    return None if is_thing and not is_cued else (first, last)


def _is_a_tool(tokens: Tokens, first: int, last: int) -> bool:
    """`with a Lester pusher`."""
    after = tokens.words[last + 1]
    has_article = tokens.before(first) in ("a", "an")
    is_noun = tokens.gaps[last + 1] == " " and not after.is_capital and not after.is_stop
    is_one = all(tokens.gaps[each] == "-" for each in range(first + 1, last + 1))
    return has_article and is_noun and is_one and after.key not in own("person_verbs")


def _is_titled(tokens: Tokens, index: int) -> bool:
    """`DR` is also retinopathy, `MS` sclerosis, and `miss` a verb."""
    word, title = tokens.words[index], tokens.words[index - 1]
    if title.key not in own("titles") or tokens.gaps[index] not in (" ", ". ", ".", "  ", ".\n"):
        return False
    if word.key in own("titles"):
        return False
    is_short = title.key in ("mr", "mrs", "ms", "dr", "drs", "prof", "mx")
    if not is_short and "." in tokens.gaps[index]:
        return False
    if title.shape == "title" and (is_short or title.key in ("miss", "professor")):
        if word.is_stop and word.shape != "initial":
            return word.shape == "title" and word.is_listed and not _ends_street(tokens, index - 1)
        return word.is_capital or word.may_be_name
    if word.shape == "initial":
        return is_short and tokens.follows(index + 1) and tokens.words[index + 1].may_be_name
    if tokens.has_one_case and title.key in ("mr", "mrs") and tokens.gaps[index] == " ":
        # `MR` is also a manifest refraction, which no verb follows.
        after = tokens.key(index + 1)
        is_subject = after in own("person_verbs") or after in ("has", "is", "was", "had")
        if word.key in own("particles") or (word.is_listed and word.key[3:] and is_subject):
            return True
    if word.is_stop or word.is_clinical or (word.shape == "upper" and title.shape != "upper"):
        return False
    if title.key in ("dr", "ms", "mr") and title.shape == "upper":
        if tokens.key(index - 2) in ("by", "to", "per", "dear", "from") and word.is_listed:
            return word.key not in _MODALS
        is_shouted = word.shape == "upper" and (word.is_odd or word.is_common)
        return (word.is_listed and word.is_odd) or (is_shouted and len(word.key) > 4)
    return word.may_be_name and (
        word.is_odd
        or word.is_capital
        or ((is_short or word.is_given) and word.is_common and word.key not in _MODALS)
    )


def _ends_street(tokens: Tokens, index: int) -> bool:
    return tokens.key(index) == "dr" and tokens.words[index - 1].shape == "title"


def _is_labelled(tokens: Tokens, index: int) -> bool:
    word, label, gap = tokens.words[index], tokens.key(index - 1), tokens.gaps[index]
    if tokens.is_label(index) or word.key in own("titles"):
        return False
    following = tokens.words[index + 1] if tokens.follows(index + 1) else None
    if label in own("closings") and gap.strip(" ") and not gap.strip(", \r\n\t"):
        is_free = word.shape == "title" and not (word.is_stop or word.is_clinical or following)
        return word.is_capital and (word.may_be_name or word.shape == "initial" or is_free)
    if label == "named" and gap == " " and word.shape == "title":
        return not word.is_clinical
    if label == "is" and tokens.key(index - 2) == "name":
        return not word.is_stop
    if not _AFTER_LABEL.fullmatch(gap):
        return False
    if word.shape == "initial" or word.is_stop:
        is_name = word.shape == "initial" or (word.shape == "title" and word.is_listed)
        is_cue = label == "name" or (label in own("roles") and label != "re")
        return (
            is_cue
            and is_name
            and bool(following and following.is_capital and following.may_be_name)
        )
    if label in ("name", "surname", "forename", "firstname", "lastname"):
        whose = tokens.key(index - 2) if tokens.follows(index - 1) else ""
        if whose in _WHOSE_NAME or any(
            whose in own(each) for each in ("roles", "relations", "kin")
        ):
            return (
                word.may_be_name
                or (bool(whose) and word.is_capital)
                or (word.is_capital and bool(following and following.may_be_name))
            )
    if label not in own("roles"):
        return False
    is_pair = bool(following and following.shape == word.shape and following.may_be_name)
    if word.shape == "title":
        is_plain = not any(
            each.is_clinical or each.is_stop or each.key in own("generic")
            for each in (word, following or word)
        )
        if (
            label in ("by", "signed", "signature")
            and following
            and following.is_capital
            and is_plain
        ):
            return True
        is_role = label not in ("re", "to", "from", "subject", "cc", "mother", "father")
        is_alone = not following or not following.key
        return (word.may_be_name and (is_pair or (is_role and (word.is_odd or is_alone)))) or (
            is_role and word.is_listed and tokens.gaps[index + 1] == ", "
        )
    is_pair = is_pair or (
        tokens.gaps[index + 1] in (", ", ",") and tokens.words[index + 1].is_given
    )
    return is_pair and (word.is_common or (word.is_odd and len(word.key) > 4)) and label != "re"


def _is_patient(tokens: Tokens, first: int) -> bool:
    first -= tokens.key(first - 1) in own("titles")
    label = tokens.key(first - 1)
    if not _AFTER_LABEL.fullmatch(tokens.gaps[first]):
        return False
    if label == "name":
        return not tokens.follows(first - 1) or tokens.key(first - 2) in ("patient", "pt", "full")
    return label in ("patient", "pt", "re")


def _is_short_surname(tokens: Tokens, index: int) -> bool:
    """`He Xiaoming`."""
    word, following = tokens.words[index : index + 2]
    is_pair = word.shape == following.shape == "title" and tokens.gaps[index + 1] == " "
    return is_pair and word.key in ("he", "an") and following.is_pinyin and following.is_odd


def _is_evident(tokens: Tokens, index: int) -> bool:
    word, before = tokens.words[index], tokens.words[index - 1]
    following = tokens.words[index + 1] if tokens.follows(index + 1) else None
    if tokens.is_possessive[index]:
        following = None
    if word.is_stop:
        return True
    if word.shape == "initial":
        return bool(following and _is_initial_of(tokens, index, following))
    if not word.may_be_name:
        return False
    is_related = before.key in own("relations") or before.key in own("kin")
    is_related = is_related and tokens.gaps[index] in (" ", ", ", " (", ": ")
    if word.shape == "title":
        return _is_evident_in_title_case(tokens, index, following, is_related)
    if tokens.has_one_case and following and _is_usual_name(word, following):
        return tokens.before(index) not in _ARTICLES
    if (
        word.is_clinical
        or not word.is_listed
        or (tokens.before(index) in _ARTICLES and not following)
    ):
        return False
    if following and following.shape == word.shape and following.may_be_name:
        # Abbreviations side by side, such as `ED MAC`, are short.
        is_sure = any(each.is_odd and each.is_listed and each.key[3:] for each in (word, following))
        is_name = following.is_odd or (following.is_common and word.is_odd)
        if is_sure and is_name and not following.is_clinical and (word.is_given or word.is_odd):
            return True
        is_acting = tokens.key(index + 2) in own("person_verbs") or is_related
        if is_acting and word.is_given and word.is_common and following.is_common:
            return word.key not in _MODALS
        if word.is_odd and following.is_odd and word.is_pinyin and following.is_pinyin:
            return word.is_common
    if (word.shape == "upper" or word.is_odd) and tokens.gaps[index + 1] in (", ", ",", "^"):
        after = tokens.words[index + 1]
        if (
            after.is_given
            and after.is_capital == word.is_capital
            and after.is_odd
            and after.key[3:]
        ):
            return True
    if not word.is_odd:
        is_last = not following or following.is_stop
        return (
            is_related
            and is_last
            and word.is_given
            and word.key not in _MODALS
            and before.key in own("kin")
        )
    is_usual = word.is_common or len(word.key) > (4 if word.is_given else 6)
    is_cued = is_related or before.key == "by" or tokens.key(index + 1) in own("person_verbs")
    return (is_usual and len(word.key) > 3) or (is_cued and len(word.key) > 3 - word.is_common)


def _is_usual_name(first: Word, last: Word) -> bool:
    """`ANN LEE`, but neither `IRIS BROWN` nor `WILL CALL`."""
    is_first = first.is_given and first.is_common and not first.is_clinical
    return is_first and first.key not in _MODALS and last.is_common and not last.is_stop


def _is_initial_of(tokens: Tokens, index: int, following: Word) -> bool:
    """`J. Brown`, but not `vitamin D. Long term`."""
    if following.shape != "title" or tokens.key(index - 1) in _BEFORE_A_LETTER:
        return False
    has_stop = "." in tokens.gaps[index + 1]
    is_after_number = any(map(str.isdigit, tokens.gaps[index][-3:])) or "/" in tokens.gaps[index]
    return (
        has_stop
        and not is_after_number
        and not following.is_stop
        and (following.is_odd or following.is_common)
    )


def _is_evident_in_title_case(
    tokens: Tokens, index: int, following: Word | None, is_related: bool
) -> bool:
    word, before, after = tokens.words[index], tokens.words[index - 1], tokens.words[index + 1]
    gap = tokens.gaps[index + 1]
    if word.is_odd and word.is_listed and (word.is_common or word.key[3:]):
        if word.key[2:] or not (tokens.opens_sentence(index) or _AMOUNT.match(gap)):
            return True
    elif before.key == "and" and tokens.key(index - 3) in ("drs", "messrs"):
        return True
    if following and following.shape == "initial":
        is_closed = tokens.gaps[index + 2].startswith((".", ","))
        if is_closed and (word.is_given or word.is_odd) and not word.is_clinical:
            return True
    if following and following.shape == "title" and not tokens.is_label(index + 1):
        is_surname = following.is_odd or (following.is_listed and not following.is_stop)
        if word.is_odd and (following.is_odd or following.is_common) and is_surname:
            return True
        if word.is_given and is_surname and (word.is_common or following.is_odd):
            return following.is_common or not (word.is_clinical and following.is_clinical)
        if word.is_pinyin and following.is_pinyin and word.is_listed and following.may_be_name:
            return True
    has_first_name = gap == ", " and after.is_given and after.is_odd and after.shape == "title"
    if has_first_name and (word.is_common or word.is_odd) and not word.is_clinical:
        return True
    is_qualified = after.key in own("credentials") and after.is_capital
    if is_qualified and (gap == ", " or (gap == " " and after.key != "md")):
        return True
    is_subject = gap in (" ", ", ") and after.key in own("person_verbs")
    if word.is_clinical:
        return word.is_given and (is_related or is_subject)
    if word.is_odd:
        return is_related or is_subject or _is_unlisted_name(tokens, index)
    is_mid_sentence = not tokens.opens_sentence(index) and not before.is_capital
    if word.is_given and word.is_common:
        is_alone = not (following and following.is_capital)
        return (
            is_related
            or is_subject
            or tokens.is_possessive[index]
            or (is_mid_sentence and is_alone and before.key in ("to", "with", "by", "for", "and"))
        )
    return word.is_common and (is_subject or (before.key in own("kin") and tokens.follows(index)))


def _is_unlisted_name(tokens: Tokens, index: int) -> bool:
    """A capitalised word that no list holds may as well be a new drug or device."""
    word, before, gap = tokens.words[index], tokens.before(index), tokens.gaps[index + 1]
    is_described = tokens.key(index + 1) in ("is", "a") and tokens.key(index + 2) in (
        "a",
        "an",
        "year",
        "yo",
    )
    if is_described or before == "by" or tokens.is_possessive[index]:
        return True
    if not word.key[3:] or tokens.is_label(index) or before in _ARTICLES or _AMOUNT.match(gap):
        return False
    is_chinese = word.is_pinyin and re.search("x|q|zh|ng", word.key)
    return bool(_AGE_OR_NUMBER.match(gap) or is_chinese) or looks_like_a_name(word.key)


def _continues(tokens: Tokens, index: int, first: int, is_cued: bool) -> bool:
    word, before, gap = tokens.words[index], tokens.words[index - 1], tokens.gaps[index]
    if tokens.is_possessive[index - 1] or tokens.is_label(index) or word.key in own("credentials"):
        return False
    is_capital = tokens.words[first].is_capital or (
        tokens.key(first) in own("particles") and tokens.words[first - 1].is_capital
    )
    if gap in (", ", ","):
        is_surname_first = index - first <= 1 + is_cued and not _is_titled(tokens, first)
        is_first_name = word.is_given or (is_cued and word.is_odd and len(word.key) > 3)
        return (
            is_surname_first
            and is_first_name
            and not word.is_stop
            and word.is_capital == is_capital
            and (is_cued or not word.is_clinical)
        )
    # A letter's line may break inside a name.
    if gap.strip(" \r") == "\n" and before.is_given and index - first == 1:
        return word.shape == before.shape == "title" and word.is_odd
    if gap in (' "', '" ', "  "):
        return word.shape == "title" and (word.is_odd or (word.is_listed and '"' in gap))
    if not tokens.follows(index):
        return False
    if word.shape == "initial":
        is_word = word.key in "ai" and tokens.gaps[index + 1] == " "
        is_word = is_word and not tokens.words[index + 1].is_capital
        return not is_word and not tokens.gaps[index + 1].startswith(("/", "&"))
    if word.key in own("particles") and tokens.follows(index + 1):
        after = tokens.words[index + 1]
        if after.is_capital == is_capital and (after.may_be_name or after.key in own("particles")):
            return True
    if "." in gap:
        is_last = index - first == 2 and word.shape == "title" and not tokens.follows(index + 1)
        if is_last and not (word.is_stop or word.is_clinical or word.key in own("generic")):
            return True
        return word.is_capital and word.may_be_name and (word.is_odd or word.is_common or is_cued)
    if word.is_stop:
        is_last = not tokens.follows(index + 1) or tokens.words[index + 1].is_odd
        return (
            word.shape == "title"
            and word.key in ("he", "an", "do", "to", "so")
            and (is_cued or is_last)
        )
    if word.shape == "title":
        if word.key in own("facility_heads") or word.key in own("eponym_heads") - built(
            "common_names"
        ):
            return False
        is_surname = index - first == 1 and (before.is_given or before.shape == "initial")
        is_surname = is_surname or (is_cued and index - first < 3 and not word.is_clinical)
        return word.may_be_name or gap == "-" or (is_surname and word.key not in own("generic"))
    if word.shape == "lower" and is_capital and gap != "-":
        return word.is_odd and word.is_listed and len(word.key) > 3
    if word.is_odd:
        return word.is_listed or len(word.key) > 4 or (word.is_pinyin and before.is_pinyin)
    is_surname = (before.is_given and index - first == 1) or gap == "-" or before.shape == "initial"
    return word.is_listed and is_surname and (word.shape == "upper" or word.key not in _MODALS)


def _precedes(tokens: Tokens, index: int) -> bool:
    word, after = tokens.words[index], tokens.words[index + 1]
    if not tokens.follows(index + 1) or tokens.is_possessive[index]:
        return False
    if word.shape == "initial":
        is_word = word.key in "ai" and tokens.gaps[index + 1] == " "
        is_unit = any(map(str.isdigit, tokens.gaps[index][-2:])) or "/" in tokens.gaps[index]
        return not (is_word or is_unit or tokens.key(index - 1) in _BEFORE_A_LETTER)
    if word.key in own("particles"):
        return True
    if word.is_stop or word.is_capital != after.is_capital:
        return False
    if word.shape == "title":
        return word.may_be_name or tokens.gaps[index + 1] == "-"
    return (
        word.is_given and word.is_common if not word.is_odd else len(word.key) > 4 or word.is_listed
    )
