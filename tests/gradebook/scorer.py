"""The grades that the manual's rules give, worked out from scratch in the plainest way.

Nothing is shared with sql/.
"""

import math
import re
from collections import namedtuple
from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo

Puzzle = namedtuple("Puzzle", "assignment grid points void")
Rule = namedtuple("Rule", "grace penalty accepts", defaults=(None, None, None))
Exercise = namedtuple("Exercise", "assignment points seed weights")
Program = namedtuple("Program", "student exercise verdict time")
Submission = namedtuple("Submission", "student puzzle answer time")

# With k = 0: each grid's answer, a legal route that is too long, and a best one. One is broken.
GRIDS = {"XY": (2, "RFL", "RF"), "XGY": (3, "RFFL", "RFF"), "Y/X": (1, "FL", "F"), "X": None}
PUZZLES = ["p1", "p2", "Room 3", "q"]
ZONES = {"+00:00": timezone.utc, "+09:00": timezone(timedelta(hours=9))}


def fold(name):
    return name.lower().replace(" ", "").lstrip("#").lstrip("0")


def setup_of(exercise):
    return exercise.seed, bool(exercise.weights)


def part_earned(exercise, verdict):
    """Here a wrong program passes the basics, and a slow one the traps too."""
    if verdict == "correct" or not exercise.weights:
        return verdict == "correct"
    passed = {"wrong": 1, "time_limit": 2}.get(verdict, 0)
    return sum(exercise.weights[:passed]) / sum(exercise.weights)


class Course:
    def __init__(self):
        self.students = set()
        self.assignments = {}  # id: (due_at, policy)
        self.rules = {}  # assignment: Rule
        self.extensions = {}  # (written student, assignment): due_at
        self.overrides = {}  # (written student, assignment): points, the newest last
        self.excuses = set()  # (written student, assignment)
        self.puzzles = {}  # (id, written student or None): Puzzle
        self.aliases = {"student": {}, "puzzle": {}}
        self.submissions = []
        self.withdrawn = set()
        self.exercises = {}  # id: Exercise
        self.programs = []
        self.judged_with = {}  # a program's id: the setup of its verdict
        self.withdrawn_programs = set()
        self.settings = {"utc_offset": "+00:00", "time_zone": None, "suboptimal_credit": 0}

    def meant(self, what, written):
        ids = self.students if what == "student" else {id for id, _ in self.puzzles}
        aliases = self.aliases[what]
        if written in ids or written in aliases:
            return written if written in ids else aliases[written]
        names = [(id, id) for id in ids] + list(aliases.items())
        fits = {id for name, id in names if fold(name) == fold(written)}
        if not fits and what == "puzzle":
            fits = {id for name, id in names if re.search(rf"\b{name}\b", written, re.IGNORECASE)}
        return fits.pop() if len(fits) == 1 else written

    def puzzle_for(self, student, id):
        owners = [who for each, who in self.puzzles if each == id and who]
        own = sorted(who for who in owners if self.meant("student", who) == student)
        return self.puzzles.get((id, student if student in own else own[0] if own else None))

    def instant(self, text, clock_of_bare_date):
        try:
            time = datetime.fromisoformat(text + clock_of_bare_date if len(text) == 10 else text)
        except (TypeError, ValueError):
            return None
        name = self.settings["time_zone"]
        zone = ZoneInfo(name) if name else ZONES[self.settings["utc_offset"]]
        return time.replace(tzinfo=time.tzinfo or zone).timestamp()

    def lateness(self, student, assignment, instant):
        """Whether work is late, and the share of its merit that it keeps."""
        deadlines = [self.assignments.get(assignment, (None,))[0]] + [
            due_at
            for (who, each), due_at in self.extensions.items()
            if each == assignment and self.meant("student", who) == student
        ]
        dues = [self.instant(due_at, "T23:59:59.999") for due_at in deadlines]
        rule = self.rules.get(assignment, Rule())
        if instant is None or None in dues or instant <= max(dues) + 60 * (rule.grace or 0):
            return False, 1
        days = math.ceil((instant - max(dues)) / 86400)
        return True, 0 if rule.penalty is None else max(0, 1 - rule.penalty * days)

    def merit(self, puzzle, answer):
        if puzzle.void or not GRIDS[puzzle.grid]:
            return 0
        best, too_long, route = GRIDS[puzzle.grid]
        if self.rules.get(puzzle.assignment, Rule()).accepts == "solution":
            best = route
        share = {str(best): 1, route: 1, too_long: self.settings["suboptimal_credit"]}
        return puzzle.points * share.get(answer, 0)

    def attempts(self):
        """Each as (id, student, puzzle id, instant, whether it is late, share, merit, content)."""
        for id, sent in enumerate(self.submissions, 1):
            student, name = self.meant("student", sent.student), self.meant("puzzle", sent.puzzle)
            puzzle, instant = self.puzzle_for(student, name), self.instant(sent.time, "T00:00")
            late, share = self.lateness(student, puzzle and puzzle.assignment, instant)
            merit = self.merit(puzzle, sent.answer) if puzzle else 0
            if id not in self.withdrawn:
                yield id, student, name, instant, late, share, merit, sent.answer

    def program_attempts(self):
        """In the same form."""
        for id, sent in enumerate(self.programs, 1):
            student = self.meant("student", sent.student)
            instant = self.instant(sent.time, "T00:00")
            exercise = self.exercises.get(sent.exercise)
            late, share = self.lateness(student, exercise and exercise.assignment, instant)
            is_judged = exercise and self.judged_with.get(id) == setup_of(exercise)
            merit = exercise.points * part_earned(exercise, sent.verdict) if is_judged else 0
            if id not in self.withdrawn_programs:
                content = sent.verdict if is_judged else id
                yield id, student, sent.exercise, instant, late, share, merit, content

    def earned(self, student, task, assignment, attempts):
        candidates = sorted(
            (instant or 0, id, late, content, merit * share)
            for id, who, what, instant, late, share, merit, content in attempts
            if (who, what) == (student, task) and share > 0 and content != "no program"
        )
        if self.assignments.get(assignment, (None, "best"))[1] == "best":
            return max((points for *_, points in candidates), default=0)

        earned, previous = 0, None
        for _, _, late, content, points in candidates:
            if not (late and content == previous):
                earned = points
            previous = content
        return earned

    def grade(self, student, assignment, attempts, programs):
        points = possible = 0
        for name, exercise in self.exercises.items():
            if exercise.assignment == assignment:
                possible += exercise.points
                points += self.earned(student, name, assignment, programs)
        for name in PUZZLES:
            puzzle = self.puzzle_for(student, name)
            if not puzzle or puzzle.assignment != assignment:
                continue
            if puzzle.void or not GRIDS[puzzle.grid]:
                continue
            possible += puzzle.points
            points += self.earned(student, name, assignment, attempts)
        for (who, each), given in self.overrides.items():
            if (self.meant("student", who), each) == (student, assignment):
                points = given
        excused = {(self.meant("student", who), each) for who, each in self.excuses}
        return (0, 0) if (student, assignment) in excused else (points, possible)

    def report(self):
        attempts, programs = list(self.attempts()), list(self.program_attempts())
        for id, student, name, _, late, share, merit, _ in attempts + programs:
            yield f"{id}|{student}|{name}|{late:d}|{merit * share:.5f}"

        owners = self.students | {self.meant("student", who) for _, who in self.puzzles if who}
        in_use = [self.puzzle_for(who, name) for who in owners | {None} for name in PUZZLES]
        in_use += self.exercises.values()
        names = set(self.assignments) | {task.assignment for task in in_use if task}
        for student in sorted(self.students):
            for assignment in sorted(names or {None}, key=lambda name: name or ""):
                points, possible = self.grade(student, assignment, attempts, programs)
                yield f"{student}|{assignment or ''}|{points:.5f}|{possible:.5f}"
