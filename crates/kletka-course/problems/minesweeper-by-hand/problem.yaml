problem_format_version: 2025-09
uuid: de2a7e57-74df-4a37-9b32-2bf9299bb2e4
name:
  ru: '«Сапёр» вручную'
  en: Minesweeper by hand
limits:
  time_limit: 2
  memory: 256
