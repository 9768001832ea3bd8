problem_format_version: 2025-09
uuid: 352ded59-5edf-4102-aab2-6d80e4bce18e
name:
  ru: Остров
  en: Island
limits:
  time_limit: 2
  memory: 256
