"""Writes a random history of a course as SQL, and the grades that scorer.py gives for it."""

import sys
from random import Random

from scorer import GRIDS, PUZZLES, ZONES, Course, Exercise, Program, Puzzle, Rule, Submission
from scorer import setup_of

ANSWERS = ["1", "2", "3", "RFL", "RFFL", "RF", "RFF", "F", "?"]
STUDENTS = ["007", "7", "ann", "Bo", "0012"]
WRITTEN_STUDENTS = STUDENTS + ["07", "ANN", "#12", "b o", "a@x", "nobody"]
WRITTEN_PUZZLES = PUZZLES * 2 + ["P1", "room3", "2. Solve p2!", "p1 or q", "first"]
EXERCISES = ["e1", "p1"]
VERDICTS = ["correct", "correct", "wrong", "time_limit", "judge_error", "no program"]
ASSIGNMENTS = ["a", "b", "c"]

CHECK = """INSERT INTO quiet SELECT gradebook_grade();
SELECT submission, student, puzzle, late, printf('%.5f', points) FROM gradebook_results;
SELECT program, student, exercise, late, printf('%.5f', points) FROM gradebook_program_results;
SELECT student, assignment, printf('%.5f', points), printf('%.5f', possible) FROM gradebook_scores;
SELECT * FROM gradebook_attention WHERE problem IN ('untracked rows', 'ungraded work');"""


def quote(value):
    return "NULL" if value is None else f"'{value}'" if isinstance(value, str) else str(value)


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
    return put("override", course.overrides, key, points, "", (*key, points, "regrade", None))


def excuse(course, rng):
    if course.excuses and rng.random() < 0.4:
        course.excuses.clear()
        return "DELETE FROM gradebook_excuse;"
    key = rng.choice(WRITTEN_STUDENTS), rng.choice(ASSIGNMENTS + [None])
    course.excuses.add(key)
    return f"REPLACE INTO gradebook_excuse VALUES ({', '.join(map(quote, key))}, NULL);"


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


def toggle_withdrawal(rng, count, withdrawn, table, column):
    if not count:
        return ""
    id = rng.randint(1, count)
    withdrawn ^= {id}
    if id in withdrawn:
        return f"INSERT INTO gradebook_{table} VALUES ({id}, 'withdrawn');"
    return f"DELETE FROM gradebook_{table} WHERE {column} = {id};"


def withdraw(course, rng):
    count = len(course.submissions)
    return toggle_withdrawal(rng, count, course.withdrawn, "withdrawal", "submission")


def withdraw_program(course, rng):
    count, withdrawn = len(course.programs), course.withdrawn_programs
    return toggle_withdrawal(rng, count, withdrawn, "program_withdrawal", "program")


def change_exercise(course, rng):
    id = rng.choice(EXERCISES)
    weights = rng.choice((None, None, (1, 2, 4), (0.5, 0, 1)))
    exercise = Exercise(
        rng.choice(ASSIGNMENTS + [None]), rng.choice((3, 0.7)), rng.choice("xxy"), weights
    )
    columns = "(id, assignment, points, seed, kind)"
    script = put("exercise", course.exercises, id, exercise, columns, (id, *exercise[:3], "laser"))
    script += f"DELETE FROM gradebook_weight WHERE exercise = '{id}';"
    return script + (f"INSERT INTO gradebook_weight VALUES {(id, *weights)};" if weights else "")


def submit_program(course, rng):
    """Its source is the verdict that it will get."""
    student, exercise = rng.choice(WRITTEN_STUDENTS), rng.choice(EXERCISES)
    course.programs.append(Program(student, exercise, rng.choice(VERDICTS), any_time(rng)))
    row = ", ".join(map(quote, course.programs[-1]))
    columns = "student, exercise, source, submitted_at"
    return f"INSERT INTO gradebook_program ({columns}) VALUES ({row});"


def judge_programs(course, rng):
    """Stands in for `gridpuzzle grade`."""
    for id, sent in enumerate(course.programs, 1):
        if sent.exercise in course.exercises:
            course.judged_with[id] = setup_of(course.exercises[sent.exercise])
    return """UPDATE gradebook_program_verdict SET (setup, verdict, language) = (
        SELECT setup, replace(source, 'no program', 'judge_error'), nullif(source, 'no program')
        FROM gradebook_program AS p, gradebook_exercise_in_use AS e
        WHERE p.id = program AND e.id = p.exercise);
        REPLACE INTO gradebook_group_verdict
        SELECT program, column1, setup,
            CASE WHEN instr(column2, verdict) THEN 'correct' ELSE '' END, ''
        FROM gradebook_program_verdict,
            (VALUES ('basics', 'wrong time_limit'), ('traps', 'time_limit'), ('speed', ''))
        WHERE setup LIKE '%by group';"""


def main(script_path, expected_path, seed):
    rng, course = Random(int(seed)), Course()
    events = [submit] * 12 + [change_puzzle] * 3 + [change_roster, change_assignment] * 2
    events += [change_rule, override, excuse, extend, change_alias, change_setting, withdraw]
    events += [submit_program] * 5 + [judge_programs] * 2 + [change_exercise, withdraw_program]
    with open(script_path, "w") as script, open(expected_path, "w") as expected:
        print("CREATE TEMP TABLE quiet AS SELECT gradebook_init();", file=script)
        for step in range(1, 501):
            print(rng.choice(events)(course, rng), file=script)
            if step % 10 == 0:
                print(CHECK, file=script)
                expected.writelines(line + "\n" for line in course.report())


if __name__ == "__main__":
    main(*sys.argv[1:])
