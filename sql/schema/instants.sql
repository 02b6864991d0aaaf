-- Triggers that read each time once, and all of them again when the course's zone changes. To read them
-- in the views would double the cost of every grade.

-- A row is a submission, and the moment of its time. A bare date means the start of that day.
CREATE VIEW main.gradebook_time_as_read (submission, instant) AS
SELECT id, @instant(time) FROM (
    SELECT id, @day_start(written) AS time FROM (
        SELECT id, ifnull(reread.submitted_at, s.submitted_at) AS written
        FROM gradebook_submission AS s LEFT JOIN gradebook_reread_time AS reread ON reread.submission = s.id));

-- The same for a program.
CREATE VIEW main.gradebook_program_time_as_read (program, instant) AS
SELECT id, @instant(time) FROM (SELECT id, @day_start(submitted_at) AS time FROM gradebook_program);

CREATE TRIGGER main.gradebook_submission_timed AFTER INSERT ON gradebook_submission
BEGIN
    DELETE FROM gradebook_instant WHERE submission = new.id;
    INSERT INTO gradebook_instant VALUES (new.id, (SELECT instant FROM gradebook_time_as_read WHERE submission = new.id));
END;

CREATE TRIGGER main.gradebook_program_timed AFTER INSERT ON gradebook_program
BEGIN
    DELETE FROM gradebook_program_instant WHERE program = new.id;
    INSERT INTO gradebook_program_instant SELECT * FROM gradebook_program_time_as_read WHERE program = new.id;
END;

-- The one row, if there is any, is the course's zone or offset, where the times were read in another.
CREATE VIEW main.gradebook_new_zone (zone) AS
SELECT ifnull((SELECT name FROM gradebook_zone_in_use), zone) FROM gradebook_config
EXCEPT SELECT zone FROM gradebook_instants_zone;

-- A procedure, as in spellings.sql: reads every time again, in the course's zone.
CREATE VIEW main.gradebook_read_times (zone) AS SELECT NULL WHERE 0;
CREATE TRIGGER main.gradebook_reading_times INSTEAD OF INSERT ON gradebook_read_times
BEGIN
    DELETE FROM gradebook_instants_zone;
    DELETE FROM gradebook_instant;
    DELETE FROM gradebook_program_instant;
    INSERT INTO gradebook_instants_zone VALUES (new.zone);
    INSERT INTO gradebook_instant SELECT * FROM gradebook_time_as_read;
    INSERT INTO gradebook_program_instant SELECT * FROM gradebook_program_time_as_read;
END;

CREATE TRIGGER main.gradebook_setting_added AFTER INSERT ON gradebook_setting
BEGIN
    INSERT INTO gradebook_read_times SELECT zone FROM gradebook_new_zone;
END;

CREATE TRIGGER main.gradebook_setting_changed AFTER UPDATE ON gradebook_setting
BEGIN
    INSERT INTO gradebook_read_times SELECT zone FROM gradebook_new_zone;
END;

CREATE TRIGGER main.gradebook_setting_removed AFTER DELETE ON gradebook_setting
BEGIN
    INSERT INTO gradebook_read_times SELECT zone FROM gradebook_new_zone;
END;
