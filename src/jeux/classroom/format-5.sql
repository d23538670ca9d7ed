-- The class file, format 5: sheets that are scanned. Once it is released, this script never changes.

-- Each distinct page of a round's sheets. `boxes` says in JSON where its codes and its answers are, and `blank` is a
-- small picture of it with no name. A round from an earlier format has none until it is printed again.
CREATE TABLE layouts (
    id INTEGER PRIMARY KEY,
    round INTEGER NOT NULL REFERENCES class_rounds ON DELETE CASCADE,
    digest TEXT NOT NULL,
    boxes TEXT NOT NULL,
    blank BLOB NOT NULL,
    UNIQUE (round, digest)
);

-- Each code that was printed, with the hand and the page that bear it. A master has no pupil.
CREATE TABLE sides (
    batch TEXT NOT NULL,
    round INTEGER NOT NULL REFERENCES class_rounds ON DELETE CASCADE,
    pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
    side INTEGER NOT NULL,
    seal TEXT NOT NULL,
    hand INTEGER NOT NULL,
    layout INTEGER NOT NULL REFERENCES layouts ON DELETE CASCADE
);
CREATE UNIQUE INDEX side_codes ON sides (round, ifnull(pupil, 0), side, seal);

-- The picture of one answer, as a PNG. It is deleted once no reading, no unnamed side and no edit has its id, which is
-- never used twice. Those may outlive it, since the teacher can purge the pictures.
CREATE TABLE crops (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    round INTEGER NOT NULL REFERENCES class_rounds ON DELETE CASCADE,
    picture BLOB NOT NULL
);

-- What a scan made of an answer, by the riddle's number. The verdict that counts is in `answers`, whose source may now
-- be 'scan'. Under a review, `text` is only a guess. `trouble` is '', 'unseen' or 'twice'.
CREATE TABLE readings (
    round INTEGER NOT NULL REFERENCES class_rounds ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    riddle INTEGER NOT NULL,
    text TEXT NOT NULL,
    verdict TEXT NOT NULL,
    reason TEXT NOT NULL,
    trouble TEXT NOT NULL,
    crop INTEGER,
    PRIMARY KEY (round, pupil, riddle)
);

-- A scanned copy of a master waits here for its `pupil`, and then loses the picture of its `name`. `readings` is a JSON
-- array of objects with the last six columns above. `digest` tells the same picture when it comes again, and `follows`
-- is the side that came just before it in the pile.
CREATE TABLE unnamed_sides (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    round INTEGER NOT NULL REFERENCES class_rounds ON DELETE CASCADE,
    pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
    hand INTEGER NOT NULL,
    side INTEGER NOT NULL,
    file TEXT NOT NULL,
    page INTEGER,
    follows INTEGER,
    digest TEXT NOT NULL,
    readings TEXT NOT NULL,
    name BLOB
);

-- In JSON: what the round's latest scan gave, until the teacher has read that.
ALTER TABLE class_rounds ADD COLUMN scan_receipt TEXT;
