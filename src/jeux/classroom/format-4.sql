-- The class file, format 4: pupils' ages. Once it is released, this script never changes.

-- No age was known under an earlier format.
UPDATE pupils SET details = json_insert(details, '$.age', NULL, '$.listed_age', NULL) WHERE json_valid(details);

-- The history holds pupils' details too, as text, which an undo compares with theirs and puts back.
UPDATE edits SET old = json_set(
    old, '$.details', json_insert(json_extract(old, '$.details'), '$.age', NULL, '$.listed_age', NULL) || ''
) WHERE fact = 'pupil' AND iif(json_valid(old), json_valid(json_extract(old, '$.details')), 0);
UPDATE edits SET new = json_set(
    new, '$.details', json_insert(json_extract(new, '$.details'), '$.age', NULL, '$.listed_age', NULL) || ''
) WHERE fact = 'pupil' AND iif(json_valid(new), json_valid(json_extract(new, '$.details')), 0);
