problem_format_version: 2025-09
uuid: 3af2dfeb-dbc0-4676-b2cb-3af32c7e3f0d
name:
  ru: Магический квадрат
  en: Magic square
limits:
  time_limit: 2
  memory: 256
