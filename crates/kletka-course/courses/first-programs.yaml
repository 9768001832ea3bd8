order: 1
title:
  ru: Первые программы
  en: First programs
summary:
  ru: "Для тех, кто ещё не программировал: ввод и вывод, условия, циклы. 7–8 классы."
  en: "For those who have never programmed: input and output, conditions and loops. Ages 13 to 14."
units:
  - first-steps
  - conditions
  - counted-loops
  - while-loops
  - digits
