-- Stores a phrase of the story of :program, as store_story.sql does.
INSERT INTO gradebook_program_phrase
SELECT program, :part, :position, :format, :arguments FROM @copies_due(:program, :setup, :judge);
