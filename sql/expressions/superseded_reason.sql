-- The reason that an import gives for withdrawing a row that it corrects.
('superseded by submission ' || $1)
