order: 5
title:
  ru: Робот
  en: The Robot
summary:
  ru: "Исполнитель Робот и язык Кумир: команды, циклы, условия и вспомогательные алгоритмы."
  en: "The Robot and the Kumir language: commands, loops, conditions and procedures."
units:
  - robot-commands
  - robot-loops
  - robot-conditions
  - robot-procedures
  - robot-exam
