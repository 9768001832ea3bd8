problem_format_version: 2025-09
uuid: 6a15acad-5fdd-444b-adcf-eaab46684362
name:
  ru: Поворот вручную
  en: Rotation by hand
limits:
  time_limit: 2
  memory: 256
