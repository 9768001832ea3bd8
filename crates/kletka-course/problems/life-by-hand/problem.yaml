problem_format_version: 2025-09
uuid: 950e04ae-e14e-463f-9ffc-ca93c80ed3bf
name:
  ru: '«Жизнь» вручную'
  en: Life by hand
limits:
  time_limit: 2
  memory: 256
