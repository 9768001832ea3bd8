problem_format_version: 2025-09
uuid: 389bc520-e1a2-4e38-9bc1-9a0db346f7d0
name:
  ru: Флаг
  en: Flag
limits:
  time_limit: 4
  memory: 256
