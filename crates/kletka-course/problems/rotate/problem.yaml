problem_format_version: 2025-09
uuid: efb88a2e-f217-4d4a-90d3-c495f6b07e51
name:
  ru: Поворот
  en: Rotation
limits:
  time_limit: 2
  memory: 256
