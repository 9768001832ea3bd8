problem_format_version: 2025-09
uuid: 93fd944f-8266-498f-92b6-2e9fa9c78ee2
name:
  ru: Подматрица — 2
  en: Submatrix 2
limits:
  time_limit: 2
  memory: 256
