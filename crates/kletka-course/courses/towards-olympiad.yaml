order: 3
title:
  ru: На пути к олимпиаде
  en: Towards an olympiad
summary:
  ru: "Приёмы, которые нужны на школьном и муниципальном этапах: от делителей до графов."
  en: "The methods that school and district rounds call for, from divisors to graphs."
units:
  - divisors
  - sorting
  - prefix-sums
  - complete-search
  - dynamic-programming
  - graphs
