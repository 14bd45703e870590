"""Units of the eye clinic, and conversion between them."""

import math
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from eyevidence.evidence.errors import UnusableInput, quote

STANDARD_KERATOMETRIC_INDEX = 1.3375
DIOPTRE_MILLIMETRES = 337.5

_SPELLINGS = {
    "um": "um μm micron microns micrometer micrometers micrometre micrometres 微米",
    "mm": "mm millimeter millimeters millimetre millimetres 毫米",
    "cm": "cm 厘米",
    "m": "m",
    "D": "d dpt ds dc diopter diopters dioptre dioptres [diop]",
    "deg": "deg ° degree degrees",
    "years": "years year y yr yrs a 岁",
    "months": "months month mo",
    "mmHg": "mmhg mm[hg] 毫米汞柱",
    "kPa": "kpa",
    "logMAR": "logmar",
    "decimal": "decimal snellen",
    "letters": "letters etdrs etdrsletters",
    "%": "% percent",
    "days": "day days",
    "weeks": "week weeks wk",
    "mm2": "mm2 mm^2",
    "mm3": "mm3 mm^3",
    "px": "px pixel pixels",
    "five-point": "five-point fivepoint 5-point 五分 五分记录",
    "mmol/mol": "mmol/mol",
    "dB": "db",
    "s": "s sec secs second seconds 秒",
}
_UNITS = {spelling: unit for unit, words in _SPELLINGS.items() for spelling in words.split()}
_MICROMETRES = {"um": 1.0, "mm": 1e3, "cm": 1e4, "m": 1e6}
_CONVERSIONS: dict[tuple[str, str], Callable[[float], float]] = {
    ("months", "years"): lambda months: months / 12,
    ("weeks", "days"): lambda weeks: weeks * 7,
    ("months", "days"): lambda months: months * 30,
    ("kPa", "mmHg"): lambda kilopascals: kilopascals * 7.50062,
    ("decimal", "logMAR"): lambda fraction: -math.log10(fraction),
    ("letters", "logMAR"): lambda letters: (85 - letters) / 50,
    ("five-point", "logMAR"): lambda score: 5 - score,
    # HbA1c, by the master equation between the IFCC and NGSP units.
    ("mmol/mol", "%"): lambda ifcc: 0.09148 * ifcc + 2.152,
    # Corneal radius to power. No other quantity in dioptres has a plausible result.
    ("mm", "D"): lambda radius: DIOPTRE_MILLIMETRES / radius,
}


@lru_cache(maxsize=256)
def unit_named(text: str) -> str | None:
    """The canonical spelling of a unit, or None if the text is not one."""
    return _UNITS.get("".join(unicodedata.normalize("NFKC", text).casefold().split()))


def spellings_of(unit: str | None) -> list[str]:
    return _SPELLINGS.get(unit or "", "").split()


def converts(unit: str, target: str | None) -> bool:
    """Whether a value in this canonical unit can be expressed in the `target` unit."""
    is_length = unit in _MICROMETRES and target in _MICROMETRES
    return unit == target or is_length or (unit, target) in _CONVERSIONS


def convert(value: float, unit: str, target: str | None) -> float:
    """Express `value` in the `target` unit."""
    given = unit_named(unit) or unit
    if given == target:
        return value
    if given in _MICROMETRES and target in _MICROMETRES:
        converted = value * _MICROMETRES[given] / _MICROMETRES[target]
    elif target and (conversion := _CONVERSIONS.get((given, target))):
        try:
            converted = conversion(value)
        except (ValueError, ZeroDivisionError):
            raise UnusableInput(f"{value:g} {given} has no value in {target}") from None
    else:
        wanted = f"cannot be converted to {target}" if target else "is given, but none applies"
        raise UnusableInput(f"the unit {quote(unit)} {wanted}")
    # 0.526 mm has to equal 526 µm exactly, or the choice of unit would show in results.
    return round(converted, 9) + 0.0


def letters_of(logmar: float) -> float:
    """The ETDRS score, which is 0 for an eye that reads no letter."""
    return min(max(round(85 - 50 * logmar, 6), 0.0), 100.0)


def display_unit(unit: str | None) -> str:
    """The unit as it follows a number in print."""
    return {None: "", "um": " µm", "deg": "°", "mm2": " mm²", "mm3": " mm³", "%": "%"}.get(
        unit, f" {unit}"
    )
