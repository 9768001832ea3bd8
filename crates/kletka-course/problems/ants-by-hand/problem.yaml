problem_format_version: 2025-09
uuid: 2bd6d3cf-e9e9-458a-a7aa-bfe643b1aab5
name:
  ru: Муравьиная ферма вручную
  en: Ant farm by hand
limits:
  time_limit: 2
  memory: 256
