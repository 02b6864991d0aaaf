-- Completes the record of an import. Only a date that starts like 3/ or 13- needs date_order.
UPDATE main.gradebook_upload SET added = :added, repeated = max(:submissions - :added, 0), date_order = (
    SELECT c.date_order FROM main.gradebook_config AS c
    WHERE c.date_order IS NOT NULL AND EXISTS (
        SELECT 1 FROM main.gradebook_read(:file)
        WHERE written_at GLOB '[0-9][-/]*' OR written_at GLOB '[0-9][0-9][-/]*'))
WHERE id = :upload;
