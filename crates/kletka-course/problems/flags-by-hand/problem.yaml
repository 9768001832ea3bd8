problem_format_version: 2025-09
uuid: 12c53ee0-7956-426d-a270-4cd870799cfd
name:
  ru: Флаги вручную
  en: Flags by hand
limits:
  time_limit: 2
  memory: 256
