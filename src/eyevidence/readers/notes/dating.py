"""The time of each mention: that of its visit, or its own."""

from functools import lru_cache

from eyevidence.evidence import UnusableInput
from eyevidence.evidence.timeline import moment
from eyevidence.readers.dates import parse_time, shown_order
from eyevidence.readers.notes.assertion import mark
from eyevidence.readers.notes.date_uses import EXACT, ITEM_END, SMALL, Use, dated_by, use_of
from eyevidence.readers.notes.pieces import Piece, Statement, any_has, run
from eyevidence.readers.notes.times import RECENT_DAYS, day_named, days_in, is_later_year, shifted
from eyevidence.readers.reading import Reading

# Within these days, "floaters 3 months ago" tells when they began.
_SYMPTOM_DAYS = 364
_parsed = lru_cache(maxsize=4096)(parse_time)


class Calendar:
    """`visit` is the date in force. In a log, each date that leads a line is a visit."""

    def __init__(self, statements: list[Statement], reading: Reading) -> None:
        self.statements, self.reading = statements, reading
        dates = {
            piece: use_of(statements, number, index)
            for number, statement in enumerate(statements)
            if "date" in statement.roles
            for index, piece in enumerate(statement.pieces)
            if piece.has(*EXACT)
        }
        self.order = reading.options.date_order or shown_order(date.word for date in dates)
        used = [date for date, use in dates.items() if use != "none"]
        # Dates and study days have no common zero.
        shown = [date for date in used if "hidden" not in date.roles]
        role = "full" if any_has(shown, "full") or not shown else "day"
        self.fallback = reading.options.time if role == "full" else None
        self.uses = {date: dates[date] for date in used if role in date.roles}
        visits = self._used_as("visit", "leading")
        self.has_many_visits = len({d if "hidden" in d.roles else d.word for d in visits}) > 1
        stand_ins = self._used_as("visit") or ([] if visits else self._used_as("written"))
        self.visit = stand_ins[0] if stand_ins else None
        self.is_log = False

    def date_all(self) -> None:
        if self.visit:
            self._parse(self.visit)
        line: Piece | None = None
        for statement in self.statements:
            line = self._date_sentence(statement, None if statement.sentence.opens_line else line)
        if self.uses:
            self._keep_past_out_of_today()

    @property
    def now(self) -> str | None:
        return self.visit.time if self.visit else self.fallback

    def _used_as(self, *uses: Use) -> list[Piece]:
        return [date for date, use in self.uses.items() if use in uses]

    def _date_sentence(self, statement: Statement, line: Piece | None) -> Piece | None:
        """`line` is the date that holds for the rest of the line, before and after."""
        events = []
        is_plain = "date" not in statement.roles and not line
        for index, piece in enumerate(statement.mentions if is_plain else statement.pieces):
            if piece.kind:
                self._give_visit(piece, line)
            elif "today" in piece.roles:
                line = None
            elif "date" in piece.roles:
                use = self._enter(statement, index)
                if use == "event":
                    events.append(index)
                elif use != "none":
                    line = piece if use == "line" else None
        for index in events:
            date = statement.pieces[index]
            for piece in dated_by(statement.pieces, index):
                if date.has(*EXACT):
                    self._parse(date)
                self._give_own(piece, date)
        return line

    def _parse(self, date: Piece) -> None:
        if "hidden" in date.roles:
            return
        if "day" in date.roles:
            date.time = day_named(date.word)
            return
        try:
            date.time = _parsed(date.word, self.order)
        except UnusableInput as error:
            self.reading.report(str(error))

    def _enter(self, statement: Statement, index: int) -> Use:
        """Take on a date, and say how far it holds."""
        date = statement.pieces[index]
        if not date.has(*EXACT):
            return self._enter_relative(statement, index)
        use = self.uses.get(date, "none")
        if use in ("none", "written", "event"):
            return "event" if use == "event" else "none"
        self._parse(date)
        is_log = self.is_log or not self.visit or not statement.mentions
        if use == "line" or (use == "leading" and not is_log and self._compare(date.time) < 0):
            return "line"
        self.visit, self.is_log = date, use == "leading" and is_log
        return "visit"

    def _compare(self, time: str | None) -> int:
        """Above zero for a time after the visit. One that is unknown counts as before it."""
        if not time or not self.now:
            return -1
        return (moment(time) - moment(self.now)).days

    def _enter_relative(self, statement: Statement, index: int) -> Use:
        date, pieces = statement.pieces[index], statement.pieces
        if any_has(run(pieces, index, -1, ITEM_END)[:3], "onset"):
            return "none"
        if "later" not in date.roles:
            return "event"
        # "Two weeks later, the fluid had gone" is the next visit of an account.
        is_leading = all(piece.has(*SMALL) for piece in pieces[:index])
        is_found = any(
            piece.kind in ("finding", "measurement") and piece.assertion != "hypothetical"
            for piece in statement.mentions
        )
        if not (is_leading and is_found and self.now) or statement.sentence.part == "plan":
            return "none"
        date.time = shifted(self.now, date.word, 1)
        self.visit = date if date.time else self.visit
        return "visit"

    def _give_visit(self, piece: Piece, line: Piece | None) -> None:
        piece.time = self.now
        piece.time_cue = self.visit.span if self.visit and piece.time else None
        if line:
            self._give_own(piece, line)
        elif self.visit and not piece.time and self.has_many_visits and not piece.is_of_person:
            # Visits that cannot be put in order must not be read as one.
            mark(piece, "historical", self.visit.span)

    def _give_own(self, piece: Piece, date: Piece) -> None:
        if piece.assertion in ("family", "hypothetical") or piece.name in ("age", "sex"):
            return
        now, time = self.now, date.time
        if "ago" in date.roles:
            days = days_in(date.word)
            time = shifted(now, date.word, -1) if now else None
            is_recent = not time and days <= RECENT_DAYS and piece.kind in ("diagnosis", "term")
            if is_recent or (piece.is_symptom and days <= _SYMPTOM_DAYS):
                return
        is_treatment = piece.kind == "intervention"
        if self._compare(time) > 0 or is_later_year(date.word, now):
            if is_treatment:
                mark(piece, "hypothetical", date.span)
        elif piece.name != "injections_given":
            if time:
                piece.time, piece.time_cue = time, date.span
            elif piece.assertion == "historical" and "ago" in date.roles:
                # How long ago matters to a surgeon, though it gives no date.
                piece.cues = tuple(sorted({*piece.cues, date.span}))
            if not time or (is_treatment and now and time != now):
                mark(piece, "historical", date.span)

    def _keep_past_out_of_today(self) -> None:
        """An undated fact joins the latest encounter. In a note without a date, that would be the
        day of an earlier value which it quotes."""
        mentions = [piece for statement in self.statements for piece in statement.mentions]
        undated = {p.name for p in mentions if not p.time and p.assertion in ("present", "absent")}
        for piece in mentions:
            if piece.time_cue and piece.is_subject and piece.name in undated:
                mark(piece, "historical", piece.time_cue)
