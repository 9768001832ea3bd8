problem_format_version: 2025-09
uuid: 386d83f0-5754-400b-8de1-846392f0569e
name:
  ru: Заполнение спиралью
  en: Spiral fill
limits:
  time_limit: 2
  memory: 256
