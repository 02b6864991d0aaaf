"""Writes a random history of a course as SQL, and the grades that the manual's rules give for it.

The rules are worked out here from scratch at each check, in the plainest way. Nothing is shared
with sql/.
"""

import math
import re
import sys
from collections import namedtuple
from datetime import datetime, timedelta, timezone
from random import Random
from zoneinfo import ZoneInfo

Puzzle = namedtuple("Puzzle", "assignment grid points void")
Rule = namedtuple("Rule", "grace penalty accepts", defaults=(None, None, None))
Submission = namedtuple("Submission", "student puzzle answer time")

# With k = 0: each grid's answer, a legal route that is too long, and a best one. One is broken.
GRIDS = {"XY": (2, "RFL", "RF"), "XGY": (3, "RFFL", "RFF"), "Y/X": (1, "FL", "F"), "X": None}
ANSWERS = ["1", "2", "3", "RFL", "RFFL", "RF", "RFF", "F", "?"]
STUDENTS = ["007", "7", "ann", "Bo", "0012"]
WRITTEN_STUDENTS = STUDENTS + ["07", "ANN", "#12", "b o", "a@x", "nobody"]
PUZZLES = ["p1", "p2", "Room 3", "q"]
WRITTEN_PUZZLES = PUZZLES * 2 + ["P1", "room3", "2. Solve p2!", "p1 or q", "first"]
ASSIGNMENTS = ["a", "b", "c"]
ZONES = {"+00:00": timezone.utc, "+09:00": timezone(timedelta(hours=9))}


def fold(name):
    return name.lower().replace(" ", "").lstrip("#").lstrip("0")


def quote(value):
    return "NULL" if value is None else f"'{value}'" if isinstance(value, str) else str(value)


class Course:
    def __init__(self):
        self.students = set()
        self.assignments = {}  # id: (due_at, policy)
        self.rules = {}  # assignment: Rule
        self.extensions = {}  # (written student, assignment): due_at
        self.overrides = {}  # (written student, assignment): points, the newest last
        self.puzzles = {}  # (id, written student or None): Puzzle
        self.aliases = {"student": {}, "puzzle": {}}
        self.submissions = []
        self.withdrawn = set()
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
        """Each as (id, student, puzzle id, instant, whether it is late, share, merit)."""
        for id, sent in enumerate(self.submissions, 1):
            student, name = self.meant("student", sent.student), self.meant("puzzle", sent.puzzle)
            puzzle, instant = self.puzzle_for(student, name), self.instant(sent.time, "T00:00")
            late, share = self.lateness(student, puzzle and puzzle.assignment, instant)
            merit = self.merit(puzzle, sent.answer) if puzzle else 0
            if id not in self.withdrawn:
                yield id, student, name, instant, late, share, merit

    def earned(self, student, task, assignment, attempts):
        candidates = [
            (instant or 0, id, merit * share)
            for id, who, what, instant, _, share, merit in attempts
            if (who, what) == (student, task) and share > 0
        ]
        if self.assignments.get(assignment, (None, "best"))[1] == "last":
            return max(candidates, default=(0, 0, 0))[2]
        return max((points for _, _, points in candidates), default=0)

    def grade(self, student, assignment, attempts):
        points = possible = 0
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
        return points, possible

    def report(self):
        attempts = list(self.attempts())
        for id, student, name, _, late, share, merit in attempts:
            yield f"{id}|{student}|{name}|{late:d}|{merit * share:.5f}"

        owners = self.students | {self.meant("student", who) for _, who in self.puzzles if who}
        in_use = [self.puzzle_for(who, name) for who in owners | {None} for name in PUZZLES]
        names = set(self.assignments) | {puzzle.assignment for puzzle in in_use if puzzle}
        for student in sorted(self.students):
            for assignment in sorted(names or {None}, key=lambda name: name or ""):
                points, possible = self.grade(student, assignment, attempts)
                yield f"{student}|{assignment or ''}|{points:.5f}|{possible:.5f}"


CHECK = """INSERT INTO quiet SELECT gradebook_grade();
SELECT submission, student, puzzle, late, printf('%.5f', points) FROM gradebook_results;
SELECT student, assignment, printf('%.5f', points), printf('%.5f', possible) FROM gradebook_scores;
SELECT * FROM gradebook_attention WHERE problem IN ('untracked rows', 'ungraded work');"""


def any_time(rng):
    """Round the night on which New York's clocks go forward. Few, so that some are equal."""
    day = f"2026-03-{rng.randint(7, 10):02}"
    clock = f"{day}{rng.choice(' T')}{rng.choice((0, 4, 5, 23)):02}:{rng.choice((0, 59)):02}"
    return rng.choice([clock] * 4 + [clock + "+00:00", clock + "+09:00", day, "soon", None])


def put(table, mapping, key, value, columns, row):
    """Sets a row in both the model and the gradebook."""
    mapping[key] = value
    return f"REPLACE INTO gradebook_{table} {columns} VALUES ({', '.join(map(quote, row))});"


def change_roster(course, rng):
    id = rng.choice(STUDENTS)
    if id in course.students and rng.random() < 0.3:
        course.students.remove(id)
        return f"DELETE FROM gradebook_student WHERE id = '{id}';"
    course.students.add(id)
    return f"INSERT OR IGNORE INTO gradebook_student (id) VALUES ('{id}');"


def change_assignment(course, rng):
    id, rule = rng.choice(ASSIGNMENTS), (any_time(rng), rng.choice(("best", "last")))
    return put("assignment", course.assignments, id, rule, "", (id, *rule))


def change_rule(course, rng):
    id = rng.choice(ASSIGNMENTS)
    if id in course.rules and rng.random() < 0.2:
        del course.rules[id]
        return f"DELETE FROM gradebook_rule WHERE assignment = '{id}';"
    choices = (None, 59, 300), (None, 0, 0.1, 0.5), (None, "any", "solution")
    rule = Rule(*map(rng.choice, choices))
    return put("rule", course.rules, id, rule, "", (id, *rule))


def extend(course, rng):
    key, due_at = (rng.choice(WRITTEN_STUDENTS), rng.choice(ASSIGNMENTS)), any_time(rng)
    return put("extension", course.extensions, key, due_at, "", (*key, due_at))


def override(course, rng):
    student, assignment = key = rng.choice(WRITTEN_STUDENTS), rng.choice(ASSIGNMENTS + [None])
    if key in course.overrides:
        del course.overrides[key]
        condition = f"student = '{student}' AND assignment IS {quote(assignment)}"
        return f"DELETE FROM gradebook_override WHERE {condition};"
    points = rng.choice((0, 1.5, 7))
    return put("override", course.overrides, key, points, "", (*key, points, "regrade"))


def change_puzzle(course, rng):
    if course.puzzles and rng.random() < 0.2:
        id, student = key = rng.choice(list(course.puzzles))
        del course.puzzles[key]
        return f"DELETE FROM gradebook_puzzle WHERE id = '{id}' AND student IS {quote(student)};"
    key = rng.choice(PUZZLES), rng.choice([None, None, rng.choice(WRITTEN_STUDENTS)])
    grid = rng.choices(list(GRIDS), (3, 3, 3, 1))[0]
    points, void = rng.choice((1, 2, 0.1, 2.5)), int(rng.random() < 0.1)
    puzzle = Puzzle(rng.choice(ASSIGNMENTS + [None]), grid, points, void)
    columns = "(id, student, assignment, grid, points, void, kind, k)"
    return put("puzzle", course.puzzles, key, puzzle, columns, (*key, *puzzle, "tree_cut", 0))


def change_alias(course, rng):
    what, alias, ids = rng.choice(
        [("student", name, STUDENTS) for name in ("a@x", "07", "ANN")]
        + [("puzzle", name, PUZZLES) for name in ("first", "P1", "Solve")]
    )
    if course.aliases[what].pop(alias, None):
        return f"DELETE FROM gradebook_alias WHERE what = '{what}' AND alias = '{alias}';"
    id = rng.choice(ids)
    return put("alias", course.aliases[what], alias, id, "", (what, alias, id))


def change_setting(course, rng):
    key, values = rng.choice(
        [
            ("utc_offset", list(ZONES)),
            ("time_zone", ("America/New_York", None)),
            ("suboptimal_credit", (0, 0.5, 1)),
        ]
    )
    value = rng.choice(values)
    return put("setting", course.settings, key, value, "", (key, value))


def submit(course, rng):
    student, puzzle = rng.choice(WRITTEN_STUDENTS), rng.choice(WRITTEN_PUZZLES)
    course.submissions.append(Submission(student, puzzle, rng.choice(ANSWERS), any_time(rng)))
    row = ", ".join(map(quote, course.submissions[-1]))
    columns = "student, puzzle, answer, submitted_at"
    return f"INSERT INTO gradebook_submission ({columns}) VALUES ({row});"


def withdraw(course, rng):
    if not course.submissions:
        return ""
    id = rng.randint(1, len(course.submissions))
    course.withdrawn ^= {id}
    if id in course.withdrawn:
        return f"INSERT INTO gradebook_withdrawal VALUES ({id}, 'struck');"
    return f"DELETE FROM gradebook_withdrawal WHERE submission = {id};"


def main(script_path, expected_path, seed):
    rng, course = Random(int(seed)), Course()
    events = [submit] * 12 + [change_puzzle] * 3 + [change_roster, change_assignment] * 2
    events += [change_rule, override, extend, change_alias, change_setting, withdraw]
    with open(script_path, "w") as script, open(expected_path, "w") as expected:
        print("CREATE TEMP TABLE quiet AS SELECT gradebook_init();", file=script)
        for step in range(1, 401):
            print(rng.choice(events)(course, rng), file=script)
            if step % 10 == 0:
                print(CHECK, file=script)
                expected.writelines(line + "\n" for line in course.report())


if __name__ == "__main__":
    main(*sys.argv[1:])
