problem_format_version: 2025-09
uuid: f16403d3-4c12-4ec1-80fd-2217ef889089
name:
  ru: Жизнь в квадрате
  en: Life in a square
limits:
  time_limit: 2
  memory: 256
