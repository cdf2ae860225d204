-- The accounts of a kept game's seats after the second, a line each. A seat with none has an empty line.
ALTER TABLE kept_games ADD COLUMN other_emails TEXT;
