problem_format_version: 2025-09
uuid: f34868e0-c63c-4474-a1eb-e8544ad486a3
name:
  ru: Транспонирование
  en: Transposition
limits:
  time_limit: 2
  memory: 256
