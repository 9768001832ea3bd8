number: 44616
rating: 950
tags: [2d-arrays]
uuid: 6229f64d-656e-46ce-8e3a-8327660501d2
examples:
  - input: |
      4 5
      1 2 3 4 5
      6 7 8 9 10
      11 12 13 14 15
      9 17 18 19 20
    output: "3 1"
  - input: |
      2 3
      4 9 4
      1 2 3
    output: |
      1 1
      1 3
  - input: |
      2 2
      1 5
      6 2
    output: "0"
mistakes:
  wrong/first_minimum.py:
    verdict: WA
    ru: В каждой строке проверяется только первый минимум. Если наименьших чисел несколько, седловой точкой может быть любое из них.
    en: Only the first minimum of each row is tested. If several numbers are least, any of them may be a saddle point.
  wrong/compared_as_text.py:
    verdict: WA
    ru: Числа сравниваются как строки, и 10 оказывается меньше 9. Переведите их в int.
    en: The numbers are compared as text, which makes 10 less than 9. Convert them with int.
  wrong/no_zero.py:
    verdict: WA
    ru: Если седловых точек нет, нужно вывести 0.
    en: When there are no saddle points, the program must print 0.
  wrong/small_infinity.pas:
    verdict: WA
    ru: "Поиск минимума начинается со слишком маленького числа: элементы бывают до 100000. Начните с первого элемента строки."
    en: "The search for a minimum starts from too small a number: elements go up to 100000. Start from the row's first element."
tests_sha256: 9079d90235b5bd0f661d7f6d000e678f8431655bf2e45c43f22eaa9a367f20e6
