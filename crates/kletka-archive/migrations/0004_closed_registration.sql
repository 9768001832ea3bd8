-- A new site starts with self-registration off. A site that has accounts keeps its setting.
UPDATE site SET registration_open = 0 WHERE NOT EXISTS (SELECT 1 FROM people);
