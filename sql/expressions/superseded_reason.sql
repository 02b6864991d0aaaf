-- The reason that an import gives for withdrawing a row that it corrects.
@superseded_reason(submission) =
('superseded by submission ' || $submission)
