problem_format_version: 2025-09
uuid: 5dd62b99-07b4-4976-996b-200f437f629f
name:
  ru: Шахматное домино
  en: Chess dominoes
limits:
  time_limit: 2
  memory: 256
