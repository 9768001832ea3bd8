problem_format_version: 2025-09
uuid: ece69df9-bf95-40c8-9cff-05ee2cc6ee2c
name:
  ru: Комфорт для коров
  en: Comfortable cows
limits:
  time_limit: 2
  memory: 256
