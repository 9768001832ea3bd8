order: 2
title:
  ru: Работа с данными
  en: Working with data
summary:
  ru: "Строки, массивы, функции, таблицы и множества. 9–10 классы."
  en: "Strings, arrays, functions, tables and sets. Ages 15 to 16."
units:
  - strings
  - arrays
  - functions
  - walk
  - neighbours
  - simulate
  - search
  - olympiad
  - sets
