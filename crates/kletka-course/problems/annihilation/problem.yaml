problem_format_version: 2025-09
uuid: 7ea13f48-2704-4d5d-8da7-069df50300ed
name:
  ru: Уничтожение матриц
  en: Matrix annihilation
limits:
  time_limit: 4
  memory: 256
