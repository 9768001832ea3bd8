problem_format_version: 2025-09
uuid: cecd5feb-78f7-491b-aa96-ce020c16c983
name:
  ru: Крестики
  en: Crosses
limits:
  time_limit: 2
  memory: 256
