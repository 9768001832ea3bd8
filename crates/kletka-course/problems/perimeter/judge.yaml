number: 38194
rating: 800
tags: [2d-arrays, grid-geometry]
origin:
  ru: acmp.ru, задача 265
  en: acmp.ru, problem 265
