/** One click away. The first two are the README's. */
export const QUERIES: Record<string, string> = {
  "Solve two grids": `SELECT tree_cut_min('GTX/TGG/YTT', 1), laser_mirrors('C..*./.*.../...*C');`,

  "Grade a new table": `DROP TABLE IF EXISTS temp.sent;
CREATE TEMP TABLE sent (student, answer);
INSERT INTO sent VALUES ('a', 8), ('b', 'LFFLFF'), ('c', '4');
SELECT student, tree_cut_verdict('GTX/TGG/YTT', 1, answer) FROM sent;`,

  "Draw the puzzles": `SELECT id, puzzle_answer(kind, grid, k) AS answer, puzzle_svg(kind, grid, k) AS picture
FROM puzzle;`,

  "Grade the submissions": `SELECT student, p.id, s.answer, verdict, hint
FROM submission AS s JOIN puzzle AS p ON p.id = s.puzzle,
    puzzle_grade(p.kind, p.grid, p.k, s.answer);`,

  "List the tables": `SELECT name, sql FROM sqlite_schema WHERE type IN ('table', 'view');`,
};
