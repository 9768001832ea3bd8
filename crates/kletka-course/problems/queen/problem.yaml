problem_format_version: 2025-09
uuid: 9c3ccc78-fb88-4986-b152-24715af1f483
name:
  ru: Путешествие ферзя
  en: The queen's journey
limits:
  time_limit: 2
  memory: 256
