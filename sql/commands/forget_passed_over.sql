-- Before a file is taken in afresh.
DELETE FROM gradebook_passed_over WHERE exercise = :exercise AND file_name = :file_name;
