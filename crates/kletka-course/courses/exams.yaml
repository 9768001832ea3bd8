order: 4
title:
  ru: Экзамены
  en: Exams
summary:
  ru: "Задания в духе ОГЭ и ЕГЭ, но не официальные. В задачах с кратким ответом у каждого свой вариант."
  en: "Tasks of the kind set in the Russian OGE and EGE, though not official ones. Where you type an answer, you get a variant of your own."
units:
  - reading-programs
  - numbers-and-words
  - recursion-and-games
  - data-files
  - oge-sequences
