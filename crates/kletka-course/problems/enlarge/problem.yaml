problem_format_version: 2025-09
uuid: acb7355e-d93d-4356-b39f-1c38aa0d41e8
name:
  ru: Прикладная педагогика
  en: Applied pedagogy
limits:
  time_limit: 2
  memory: 256
