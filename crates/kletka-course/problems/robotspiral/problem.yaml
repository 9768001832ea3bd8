problem_format_version: 2025-09
uuid: bc466d12-0307-42f7-9b93-bf34fe193f2f
name:
  ru: Спираль
  en: Spiral
limits:
  time_limit: 2
  memory: 256
