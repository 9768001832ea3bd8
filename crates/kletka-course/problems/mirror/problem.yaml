problem_format_version: 2025-09
uuid: e4c11115-e0c7-4a34-aa55-d43a6cc6924e
name:
  ru: Бинарная картина для Алисы
  en: A binary picture for Alice
limits:
  time_limit: 2
  memory: 256
