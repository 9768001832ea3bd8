problem_format_version: 2025-09
uuid: e83c4d47-0262-45ef-95cb-9978a5e29ea7
name:
  ru: Периметр вручную
  en: Perimeters by hand
limits:
  time_limit: 2
  memory: 256
