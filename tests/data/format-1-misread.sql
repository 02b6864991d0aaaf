-- Commit 322181f ran this to write format-1-misread.db, a gradebook with what that release misread.
PRAGMA page_size = 512;
SELECT gradebook_init();
UPDATE gradebook_setting SET value = '-05:00' WHERE key = 'utc_offset';
INSERT INTO gradebook_student VALUES ('00101', 'A'), ('00102', 'B'), ('00103', 'C'), ('00104', 'D');
INSERT INTO gradebook_assignment VALUES ('week1', '2026-03-09', 'last');
INSERT INTO gradebook_puzzle (id, assignment, kind, grid, points) VALUES ('Hall', 'week1', 'laser', 'C./.C', 2);

-- A and B were read rightly, but for the column of scores. C was late, and D lost the zeros.
SELECT gradebook_import('submission', 'Timestamp,Student ID,hall,hall [Score]
2026/03/08 2:10:00 PM GMT-5,00101,1,0.00 / 2
2026/03/08 2:10:00 PM EST,00102,1,0.00 / 2
2026/03/20 9:30:00 AM EST,00103,1,0.00 / 2
2026/03/08 2:10:00 PM GMT-5,104,1,0.00 / 2');
SELECT gradebook_grade(), gradebook_publish();

-- The user's own.
CREATE VIEW gradebook_mine AS SELECT count(*) FROM gradebook_setting WHERE value IS NOT NULL;
CREATE TABLE upload (what, csv);
INSERT INTO upload VALUES ('student', 'id' || char(10) || '00101');
VACUUM;
