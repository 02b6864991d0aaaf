-- Dismisses the row of gradebook_attention that has :key.
INSERT OR IGNORE INTO gradebook_dismissal
SELECT problem, detail FROM gradebook_attention WHERE key_of(problem || detail) = lower(:key);
SELECT printf('nothing that needs attention has the key %Q; it may have changed', :key) WHERE changes() = 0;

SELECT printf('%Q cannot be dismissed: %s', problem, detail)
FROM gradebook_attention_to_upkeep WHERE key_of(problem || detail) = lower(:key);
