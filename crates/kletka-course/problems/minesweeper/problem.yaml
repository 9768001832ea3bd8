problem_format_version: 2025-09
uuid: 8306127e-fd0e-4506-94fe-060866bd24d1
name:
  ru: '«Сапёр» с подсказками'
  en: Minesweeper with hints
limits:
  time_limit: 2
  memory: 256
