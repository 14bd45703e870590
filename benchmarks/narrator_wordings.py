"""Model-written rewordings of the commonest English templates: a stand-in for a clinic's own.

They were written from the `train` cases alone.
"""

import re


def listed(items, separator=", "):
    *first, last = items.split(separator)
    return f"{', '.join(first)} and {last}" if first else last


def be(items, separator=", "):
    return "are" if separator in items else "is"


def lower(name):
    """AMD and Kmax keep their capital."""
    return name if re.match(r".[A-Z-]|Kmax|Vogt|Fleischer", name) else name[0].lower() + name[1:]


def weighing(found):
    signs = found[1].split("; ")
    named = "; ".join(lower(sign).replace(": present", "") for sign in signs)
    return f"What weighs most towards it {be(named, '; ')} {listed(named, '; ')}."


# The first pattern that matches the whole of a sentence rewords it.
PATTERNS = {
    # For physicians.
    r"(.+): probability (\S+) \((90% interval .+)\)\.":
        lambda m: f"The probability of {lower(m[1])} is {m[2]} ({m[3]}).",
    r"Likeliest state: (.+), (\S+)\.": r"The likeliest state is \1, at \2.",
    r"Weighing most towards it: (.+)\.": weighing,
    r"Nothing measured weighs much towards it\.":
        "Nothing that was measured weighs much towards it.",
    r"The verdict on (.+) would become (“\w+”) with (.+)\.":
        r"With \3, the verdict on \1 would become \2.",
    r"No change to one or two values would alter the verdict on (.+)\.":
        r"The verdict on \1 would not be altered by a change to one or two values.",
    r"(.+) is needed: (.+)\.": lambda m: f"{m[1]} is needed for {listed(m[2])}.",
    r"(.+) could move (a probability by up to \d+ points): (.+)\.":
        lambda m: f"{m[1]} for {listed(m[3])} could move {m[2]}.",
    r"Undetermined: (.+)": r"The result is undetermined: \1.",
    r"Screen (positive|negative) for AMD(.*)": r"The screen is \1 for AMD\2.",
    r"No exudative activity": "There is no exudative activity.",
    r"Physiological cornea": "The cornea is physiological.",
    r"Vein occlusion (with|under) (.+)": r"There is a vein occlusion \1 \2.",
    r"Ectasia contraindicates corneal laser surgery\.":
        "Corneal laser surgery is contraindicated by ectasia.",
    r"Defer corneal laser surgery (until .+)\.": r"Corneal laser surgery should be deferred \1.",
    r"Inject monthly (until .+)\.": r"Give monthly injections \1.",
    r"Corneal specialist review with (.+); (cross.+)":
        r"Arrange a corneal specialist review with \1; \2",
    r"Unless the eye is shown to be perfused, check (.+)\.":
        r"Check \1, unless the eye is shown to be perfused.",
    # For patients.
    r"Outside the usual range: ([^;]+)\.": r"This result is outside the usual range: \1.",
    r"Outside the usual range: (.+)\.":
        lambda m: f"These results are outside the usual range: {listed(m[1], '; ')}.",
    r"Do not rub your eyes\. If they itch, ask (.+)\.":
        r"Please do not rub your eyes. Ask \1 if they itch.",
    r"Keep every appointment, even when (.+)\.": r"Even when \1, keep every appointment.",
    r"(Smoking raises .+)\. If you smoke, ask (.+)\.": r"\1. Ask \2 if you smoke.",
    r"If you are thinking about laser surgery, wait (.+)\.":
        r"Wait \1 if you are thinking about laser surgery.",
    r"This check (looked for|covers) (.+) only\.(.+)": r"This check only \1 \2.\3",
    r"Laser surgery to replace glasses is not safe for a weakened cornea\.":
        "For a weakened cornea, laser surgery to replace glasses is not safe.",
    r"The scan should be repeated (.+)": r"You should have the scan repeated \1",
    r"The photograph (shows|does not give) (.+)": r"Your photograph \1 \2",
    r"The (results point|results suggest|cornea has|retina is|blocked vein) (.+)": r"Your \1 \2",
    r"The centre of the retina is dry at this visit\.":
        "At this visit, the centre of your retina is dry.",
    r"(The chance of .+)": lambda m: m[1].replace("The chance", "Your chance"),
    r"((?:See|Ask|Come|Keep|Check) .+)": lambda m: f"Please {lower(m[1])}",
}  # fmt: skip


def reworded(template):
    """None where no pattern fits."""
    plain = " ".join(template.split())
    for pattern, wording in PATTERNS.items():
        if found := re.fullmatch(pattern, plain):
            return wording(found) if callable(wording) else found.expand(wording)
    return None
