number: 44616
rating: 800
tags: [2d-arrays]
tests_sha256: 9079d90235b5bd0f661d7f6d000e678f8431655bf2e45c43f22eaa9a367f20e6
mistakes:
  wrong_answer/first_minimum.py:
    code: first-minimum
    ru: В каждой строке проверяется только первый минимум. Если наименьших чисел несколько, седловой точкой может быть любое из них.
    en: Only the first minimum of each row is tested. If several numbers are least, any of them may be a saddle point.
  wrong_answer/compared_as_text.py:
    code: compared-as-text
    ru: Числа сравниваются как строки, и 10 оказывается меньше 9. Переведите их в int.
    en: The numbers are compared as text, which makes 10 less than 9. Convert them with int.
  wrong_answer/no_zero.py:
    code: no-zero
    ru: Если седловых точек нет, нужно вывести 0.
    en: When there are no saddle points, the program must print 0.
  wrong_answer/small_infinity.pas:
    code: small-infinity
    ru: 'Поиск минимума начинается со слишком маленького числа: элементы бывают до 100000. Начните с первого элемента строки.'
    en: 'The search for a minimum starts from too small a number: elements go up to 100000. Start from the row''s first element.'
