problem_format_version: 2025-09
uuid: ba7318ab-d757-44fa-9bd4-4c805374a6bd
name:
  ru: Шахматная доска
  en: Chessboard
limits:
  time_limit: 2
  memory: 256
