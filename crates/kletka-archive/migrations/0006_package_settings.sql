-- JSON: what the last imported package's own judge.yaml said. Where the latest version differs from
-- it, a teacher has chosen the value, and the next import keeps that choice.
ALTER TABLE authored_problems ADD COLUMN package_settings TEXT;
