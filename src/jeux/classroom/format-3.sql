-- The class file, format 3: where each result came from, and a history of changes. This script never changes.

-- A source is 'file', 'teacher' or 'game'. What was noted under an earlier format has none.
ALTER TABLE answers ADD COLUMN source TEXT;
ALTER TABLE sheets ADD COLUMN score_source TEXT;
ALTER TABLE sheets ADD COLUMN absence_source TEXT;

-- An absence that was lifted has a source too, so absences move onto the sheets.
ALTER TABLE sheets ADD COLUMN absent INTEGER NOT NULL DEFAULT 0;
UPDATE sheets SET absent = 1 WHERE (round, pupil) IN (SELECT round, pupil FROM absences);
DROP TABLE absences;
CREATE VIEW absences AS SELECT round, pupil FROM sheets WHERE absent;

-- The day on which a round was cancelled. It counts for nothing, and stays so that it can be brought back.
ALTER TABLE rounds ADD COLUMN cancelled TEXT;

-- In JSON: the round's paper, sides and ink. The paper of a round from format 2 is not known.
ALTER TABLE class_rounds ADD COLUMN printed_as TEXT NOT NULL
    DEFAULT '{"paper": null, "sides": "long-edge", "low_ink": false}';

-- In JSON: what the round's latest file of answers gave, until the teacher has read that.
ALTER TABLE class_rounds ADD COLUMN receipt TEXT;

-- The name of a player who is no pupil of the class.
ALTER TABLE seats ADD COLUMN guest TEXT;

-- A round's id is its number. A game's rounds have ids below zero, so that they use up no number.
PRAGMA defer_foreign_keys = ON;
UPDATE sqlite_sequence SET seq = (
    WITH RECURSIVE down(id) AS (
        SELECT seq FROM sqlite_sequence WHERE name = 'rounds'
        UNION ALL SELECT id - 1 FROM down WHERE id IN (SELECT id FROM rounds WHERE game IS NOT NULL)
    ) SELECT min(id) FROM down
) WHERE name = 'rounds';
UPDATE answers SET round = -round WHERE round IN (SELECT id FROM rounds WHERE game IS NOT NULL);
UPDATE rounds SET id = -id WHERE game IS NOT NULL;

-- What a pupil's row held in the latest file of each kind, 'entry' or 'form', as a JSON object of cells.
CREATE TABLE file_rows (
    round INTEGER NOT NULL REFERENCES class_rounds ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    kind TEXT NOT NULL,
    cells TEXT NOT NULL,
    PRIMARY KEY (round, pupil, kind)
);

-- What can be undone. `game` is the combat that gave the scores.
CREATE TABLE changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    made TEXT NOT NULL,
    round INTEGER REFERENCES rounds ON DELETE CASCADE,
    game INTEGER REFERENCES games ON DELETE SET NULL
);

-- Each fact that a change set, with its key and its values in JSON. NULL is a fact that did not exist.
CREATE TABLE edits (
    change INTEGER NOT NULL REFERENCES changes ON DELETE CASCADE,
    pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
    fact TEXT NOT NULL,
    key TEXT NOT NULL,
    old TEXT,
    new TEXT,
    PRIMARY KEY (change, fact, key)
);

-- Earlier formats left keys out of their JSON. Each is filled in here, once, so that reading needs no default.
-- JSON that is damaged stays as it is: it is refused when it is read, and the rest of the file can still be used.

UPDATE pupils SET details = json_insert(
    details,
    '$.needs.large_print', json('false'),
    '$.needs.fewer_riddles', json('false'),
    '$.needs.hints', json('false'),
    '$.absent', json('false'),
    '$.listed_as', '',
    '$.listed_level', NULL,
    '$.lists', json('{}'),
    '$.signs_as', json('[]')
) WHERE json_valid(details);

-- A copy that lacks nothing keeps its very text, by which it is found when that riddle is used again.
UPDATE riddles SET copy = json_insert(copy, '$.batch', '', '$.answer.unit_of_one', '')
WHERE iif(json_valid(copy), json_type(copy, '$.batch') IS NULL OR json_type(copy, '$.answer.unit_of_one') IS NULL, 0);

UPDATE games SET setup = json_replace(
    json_insert(setup, '$.in_a_row', json('false')),
    '$.seats', json((
        SELECT json_group_array(json_insert(value, '$.tokens', NULL, '$.counted', json('false')))
        FROM json_each(games.setup, '$.seats')
    ))
) WHERE kind = 'tokens' AND json_valid(setup);
