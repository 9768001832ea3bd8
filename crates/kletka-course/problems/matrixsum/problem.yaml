problem_format_version: 2025-09
uuid: 88d82b92-cb87-4531-bca3-50187b0fceba
name:
  ru: Перебор элементов матрицы
  en: Walking through a matrix
limits:
  time_limit: 2
  memory: 256
