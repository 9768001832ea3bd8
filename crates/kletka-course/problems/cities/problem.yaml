problem_format_version: 2025-09
uuid: 830fdc95-e567-4709-8ef4-428bd258d489
name:
  ru: Города
  en: Cities
limits:
  time_limit: 2
  memory: 256
