"""Names and places in Chinese text.

A run of characters is cut into its likeliest words. A surname with one or two characters of given
names competes with the dictionary, and a cue such as 患者 or 医生 beside it raises its chance.
"""

import math
import re
from collections.abc import Iterator
from functools import lru_cache

from eyevidence.privacy.spans import Kind, Span
from eyevidence.privacy.word_lists import built, counted, own

HAN = re.compile(r"[\u3400-\u9fff]+")

# Assumptions, as natural logarithms: that a word is a name, and what a cue beside it adds.
_NAME_PRIOR, _CUE, _EDGE = -6.5, 4.5, 1.0
# Of a character in a given name.
_RARE = -14.0
_CLINICAL_COUNT = 3000
_LONGEST_WORD = 8
_DOUBLE_SURNAMES = re.compile(
    "欧阳|司马|上官|诸葛|东方|皇甫|尉迟|公孙|慕容|令狐|夏侯|司徒|宇文|长孙|端木|南宫"
)
_TITLES = "先生|女士|小姐|医生|医师|大夫|副?主任|教授|护士|技师|老师|院长|同志|主治"
_TITLES += "|阿姨|大爷|大妈|奶奶|爷爷"
_PEOPLE = (
    "患者|患儿|病人|家属|医生|医师|主任|教授|护士|技师|术者|助手|联系人|签名|签字"
    "|儿子|女儿|丈夫|妻子|配偶|爱人"
    "|父亲|母亲|哥哥|姐姐|弟弟|妹妹|孙子|孙女|老伴"
    "|其[子女父母妻夫兄姐弟妹]|名叫|记录[者人]|陈述者|监护人|审核|检查者"
)
_BEFORE = re.compile(rf"(?:{_PEOPLE})[ :,(]{{0,3}}$")
_AFTER = re.compile(
    rf"{_TITLES}|[ ,(]{{1,2}}[男女](?![儿子方])|[男女]性?[ ,]|[ ,(]\d{{1,3}}岁|陪同|签名|主刀|查房"
)
_SPEAKS = re.compile("说|[自主]?诉|称|来电|来诊|的[女儿父母妻丈家]")
_SURNAME_ALONE = re.compile(f"某{{1,2}}|(?={_TITLES})")
_LABELLED = re.compile(
    rf"""(?P<label>姓[ \u3000]{{0,3}}名|{_PEOPLE})[ ]?[:\t][ \t]*
    (?P<name>[\u3400-\u9fff]{{1,8}}(?:[·•][\u3400-\u9fff]{{1,8}}){{1,3}}
        |[\u3400-\u9fff][ ]{{0,2}}[\u3400-\u9fff]{{1,3}}?)
    (?=[^\u3400-\u9fff]|性别|年龄|[男女]\W|{_TITLES}|$)""",
    re.VERBOSE,
)
# A name in parts, and the usual stand-ins for one.
_SHAPED = re.compile(
    r"(?:(?<=患者)|(?<![\u3400-\u9fff]))(?!患者)[\u3400-\u9fff]{2,5}·[\u3400-\u9fff]{2,4}"
    r"|(?<![扩紧主纸一两这那几])张三丰?(?![级度次天周年个])|李四|王五|赵六|[老小][王李刘陈赵杨]"
)
_ADDRESS = re.compile(
    r"(?:(?:[住地]址|籍贯|出生地|户籍|户口所在地|居住地|工作单位|学校)[ ]?[:\t为][ \t]*"
    r"|家住|现住址?:?|现居住?于?|居住于|住在|就职于|工作于)"
    r"(?!院|不详|无)((?:(?!电话|联系|邮编|身份证|[左右双]眼|视力|眼压|主诉|诊断|患者|现病史|既往|否认|未见)"
    r"[\u3400-\u9fffA-Za-z\d#()-]){2,60})"
    r"|邮(?:政编码|编)[ :]{0,3}(\d{6})"
)
_FACILITY = re.compile(
    r"(?:医院|醫院|卫生院|卫生室|保健院|诊所|门诊部|医学院|大学|中学|小学|公司|养老院|敬老院|药房|药店|研究所|分院|院区|眼科中心|服务中心"
    r"|医疗中心|医学中心|[一二三]院|厂)$"
)
_DISTRICT = re.compile(
    r"(?:省|市|县|镇|乡|村|街道|小区|社区|大道|大街|胡同|花园|大厦|公寓|新区|路|道|街|巷|弄)$"
)
_HOUSE = re.compile(
    r"(?:[A-Za-z\d一二三四五六七八九十-]{1,6}(?:号楼|号院|号|弄|栋|幢|座|单元|楼|层|室|组|段))+(?:\d{3,4}\b)?"
)


class Segmenter:
    def __init__(self, terms: frozenset[str]) -> None:
        clinical = own("chinese_words").union(*map(HAN.findall, terms))
        self._clinical = clinical
        self._counts = counts = dict(counted("chinese_words"))
        counts.update((word, max(counts.get(word, 0), _CLINICAL_COUNT)) for word in clinical)
        self._towns = built("chinese_places") - own("chinese_no_places") | own("chinese_places")
        counts.update(dict.fromkeys(own("chinese_places"), _CLINICAL_COUNT))
        self._total = math.log(sum(counts.values()))
        self._surnames, self._given = _chances("chinese_surnames"), _chances("chinese_given")

    def find(self, text: str) -> Iterator[Span]:
        for found in _LABELLED.finditer(text):
            name, is_sure = found["name"], found["label"].startswith("姓")
            if (is_sure and name not in ("性别", "不详")) or (
                (name[0] in self._surnames or "·" in name)
                and name not in self._clinical
                and self._counts.get(name, 0) < _CLINICAL_COUNT
            ):
                before = text[max(found.start() - 2, 0) : found.start()]
                is_other = re.search(r"[师生属士]$|系人|护人", before)
                is_patient = (is_sure and not is_other) or found["label"] in (
                    "患者",
                    "病人",
                    "患儿",
                )
                yield Span(*found.span("name"), "patient" if is_patient else "name")
        yield from (Span(*found.span(), "name") for found in _SHAPED.finditer(text))
        for found in _ADDRESS.finditer(text):
            yield Span(*found.span(found.lastindex or 0), "place")
        for run in HAN.finditer(text):
            words = self._cut(text, *run.span())
            yield from (Span(start, end, "name") for start, end, kind in words if kind)
            yield from self._places(text, words)

    def _cut(self, text: str, start: int, end: int) -> list[tuple[int, int, Kind | None]]:
        best: dict[int, tuple[float, int, Kind | None]] = {end: (0.0, end, None)}
        for at in range(end - 1, start - 1, -1):
            options: list[tuple[float, int, Kind | None]] = [
                (math.log(count) - self._total + best[to][0], to, None)
                for to in range(at + 1, min(at + _LONGEST_WORD, end) + 1)
                if (count := self._counts.get(text[at:to], to == at + 1))
            ]
            options += (
                (chance + best[to][0], to, "name")
                for to, chance in self._names(text, at, start, end)
            )
            best[at] = max(options, key=lambda option: option[0])
        words = []
        while start < end:
            _, to, kind = best[start]
            words.append((start, to, kind))
            start = to
        return words

    def _names(self, text: str, at: int, start: int, end: int) -> Iterator[tuple[int, float]]:
        """Where a name that starts here could end, and its chance."""
        is_double = bool(_DOUBLE_SURNAMES.match(text, at))
        if not is_double and text[at] not in self._surnames:
            return
        chance = _NAME_PRIOR + (-6 if is_double else self._surnames[text[at]])
        cue = _BEFORE.search(text, max(at - 6, 0), at)
        # In 其子孙浩然 the cue runs into the name.
        before = bool(cue) * (1.5 if cue and cue[0][0] == "其" else 1)
        given = at + 1 + is_double
        if alone := _SURNAME_ALONE.match(text, given):
            yield alone.end(), chance + _CUE
        for to in range(given + 1, min(given + 2, end) + 1):
            chance += self._given.get(text[to - 1], _RARE)
            if text[at:to] in self._clinical or "氏" in text[at : to + 1]:
                continue
            cues = _CUE * (before + bool(_AFTER.match(text, to)))
            cues += _CUE / 2 * bool(_SPEAKS.match(text, to))
            if cues or text[at:to] not in self._counts:
                yield to, chance + cues + _EDGE * ((at == start) + (to == end) - 1)

    def _places(self, text: str, cut: list[tuple[int, int, Kind | None]]) -> Iterator[Span]:
        words = [text[start:end] for start, end, _ in cut]
        reached = 0
        for index, word in enumerate(words):
            start, end, _ = cut[index]
            if word in self._clinical:
                continue
            house = _HOUSE.match(text, end)
            is_town = word in self._towns
            is_facility = _FACILITY.search(text, max(end - 4, cut[0][0]), end)
            is_near = bool(reached) and start - reached < 8
            is_district = (_DISTRICT.search(word) or word.endswith("区")) and (
                is_near or house or word in ("省", "市", "县", "镇", "村", "小区", "街道")
            )
            if is_facility or is_district:
                first = index
                while first and index - first < 10 and self._is_in_name(words[first - 1]):
                    first -= 1
                named = set(words[first:index]) - own("chinese_generic")
                stem = _FACILITY.sub("", word) if is_facility else ""
                if named or (stem and stem not in own("chinese_generic") and word != stem):
                    start, is_town = cut[first][0], True
            if is_town:
                reached = house.end() if house else end
                yield Span(start, reached, "place")

    def _is_in_name(self, word: str) -> bool:
        is_clinical = word in self._clinical and word not in ("眼科", "中央")
        is_ending = len(word) > 1 and word.endswith(("于", "在", "至", "到"))
        return not (word in own("chinese_stops") or is_clinical or is_ending)


@lru_cache(maxsize=2)
def segmenter(terms: frozenset[str]) -> Segmenter:
    return Segmenter(terms)


def _chances(name: str) -> dict[str, float]:
    counts = counted(name)
    total = sum(counts.values())
    return {letter: math.log(max(count, 8) / total) for letter, count in counts.items()}
