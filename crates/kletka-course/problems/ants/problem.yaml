problem_format_version: 2025-09
uuid: 43bfa00c-78d6-4470-8528-f6e010af0b3b
name:
  ru: Муравьиная ферма
  en: Ant farm
limits:
  time_limit: 2
  memory: 256
