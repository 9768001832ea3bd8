problem_format_version: 2025-09
uuid: 6229f64d-656e-46ce-8e3a-8327660501d2
name:
  ru: Седловая точка
  en: Saddle point
limits:
  time_limit: 2
  memory: 256
