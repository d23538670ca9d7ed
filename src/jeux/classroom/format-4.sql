-- The class file, format 4: pupils' ages, and hands by age. Once it is released, this script never changes.

-- No age was known under an earlier format.
UPDATE pupils SET details = json_insert(details, '$.age', NULL, '$.listed_age', NULL) WHERE json_valid(details);

-- The history holds pupils' details too, as text, which an undo compares with theirs and puts back.
UPDATE edits SET old = json_set(
    old, '$.details', json_insert(json_extract(old, '$.details'), '$.age', NULL, '$.listed_age', NULL) || ''
) WHERE fact = 'pupil' AND iif(json_valid(old), json_valid(json_extract(old, '$.details')), 0);
UPDATE edits SET new = json_set(
    new, '$.details', json_insert(json_extract(new, '$.details'), '$.age', NULL, '$.listed_age', NULL) || ''
) WHERE fact = 'pupil' AND iif(json_valid(new), json_valid(json_extract(new, '$.details')), 0);

-- What a riddle is about and whom it suits. These stand beside its copy, whose very text is what finds it again.
-- `topics` and `ages` are in JSON. An earlier format kept none of the three.
ALTER TABLE riddles ADD COLUMN topics TEXT NOT NULL DEFAULT '[]';
ALTER TABLE riddles ADD COLUMN difficulty INTEGER;
ALTER TABLE riddles ADD COLUMN ages TEXT NOT NULL DEFAULT 'null';

-- A round had one hand for each level, which keeps that level as its number.
ALTER TABLE hands RENAME TO hand_riddles;
ALTER TABLE hand_riddles RENAME COLUMN level TO hand;

-- A hand is for the pupils of one level and age. `variant` is 0 if they have only one.
CREATE TABLE hands (
    round INTEGER NOT NULL REFERENCES class_rounds ON DELETE CASCADE,
    number INTEGER NOT NULL,
    level INTEGER NOT NULL,
    age INTEGER,
    variant INTEGER NOT NULL,
    batch TEXT NOT NULL,
    PRIMARY KEY (round, number)
);
INSERT INTO hands SELECT DISTINCT round, hand, hand, NULL, 0, batch FROM hand_riddles JOIN rounds ON id = round;

-- The riddle as the hand's short form has it, if it does. That form used to be the first half, with no bonus.
ALTER TABLE hand_riddles ADD COLUMN short INTEGER REFERENCES riddles;
UPDATE hand_riddles SET short = riddle WHERE NOT bonus AND 2 * rank < (
    SELECT count(*) FROM hand_riddles AS own
    WHERE (own.round, own.hand, own.bonus) = (hand_riddles.round, hand_riddles.hand, 0)
);

-- Each pupil's hand, and their age on that day. Until the teacher says which variant an unnamed sheet was, it is
-- `in_doubt`, and its hand only tells its group.
ALTER TABLE sheets ADD COLUMN hand INTEGER;
ALTER TABLE sheets ADD COLUMN age INTEGER;
ALTER TABLE sheets ADD COLUMN in_doubt INTEGER NOT NULL DEFAULT 0;
UPDATE sheets SET hand = level;

-- Whether the riddle was a bonus on that pupil's sheet. Only a game's moves tell its bonus cards.
ALTER TABLE answers ADD COLUMN bonus INTEGER NOT NULL DEFAULT 0;
UPDATE answers SET bonus = 1 WHERE (round, pupil, riddle) IN (
    SELECT round, pupil, riddle FROM sheets JOIN hand_riddles USING (round, hand) WHERE hand_riddles.bonus
);

-- Whether the round's sheets were printed with no names. A round that has another class's batch is `filed_under` its
-- own class's, so that their entry sheets differ.
ALTER TABLE class_rounds ADD COLUMN unnamed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE class_rounds ADD COLUMN filed_under TEXT NOT NULL DEFAULT '';

-- No key had a rule of its own. The copy's text is edited in place, since it is what finds a riddle that is used again.
UPDATE riddles SET copy = replace(copy, '"unit_of_one":', '"lowest_terms": false, "within": "0", "unit_of_one":');

-- The moment at which a game was abandoned. It takes no more moves, and its marked answers still count.
ALTER TABLE games ADD COLUMN abandoned TEXT;

-- A quest may take its riddles from a printed round.
UPDATE games SET setup = json_insert(setup, '$.printed_round', NULL) WHERE kind = 'adventure' AND json_valid(setup);
