number: 1302
rating: 1150
tags: [stacks-and-queues, strings]
aliases: [Правильная скобочная последовательность, Balanced brackets]
time_limit: 1
solution: solution.py
input: |
  s: /[()\[\]{}]{1,100}/
examples:
  - {input: "{[()]()}", output: "YES"}
  - {input: "([)]", output: "NO"}
  - {input: "(()", output: "NO"}
extra_tests:
  - "()[]{}"
  - "("
  - ")"
  - ")("
  - "())"
  - "{[(])}"
  - "[(){}][(){}][(){}][(){}][(){}][(){}][(){}][(){}][(){}][(){}][(){}][(){}][(){}][(){}][(){}][(){}]"
  - "(((((((((((((((((((((((((((((((((((((((((((((((((())))))))))))))))))))))))))))))))))))))))))))))))))"
  - "([{([{([{([{([{([{([{([{([{([{([{([{([{([{([{([{}])}])}])}])}])}])}])}])}])}])}])}])}])}])}])}])"
  - "([{([{([{([{([{([{([{([{([{([{([{([{([{([{([{([{}])}])}])}])}])}])}])}])}])}])}])}])}])}])}])})]"
  - "(]"
  - "[}"
  - "{)"
  - "(}"
  - "[)"
  - "{]"
  - "{}{"
  - "[]]["
mistakes:
  left-open:
    find: "ok and len(stack) == 0"
    replace: "ok"
    ru: "Строка кончилась, а некоторые скобки так и не закрыты. Что осталось в стеке?"
    en: "The line has ended with some brackets still open. What is left on the stack?"
  any-kind-closes:
    find: " and stack[-1] == c"
    replace: ""
    ru: "Закрывающая скобка должна быть того же вида, что последняя незакрытая."
    en: "A closing bracket must be of the same kind as the last one still open."
  extra-closing-ignored:
    find: "ok = False"
    replace: "ok = ok and len(stack) == 0"
    ru: "Закрывающая скобка при пустом стеке — тоже ошибка: ей нечего закрывать."
    en: "A closing bracket on an empty stack is an error too: it has nothing to close."
seeds: {"numbers":"0 100 1","texts":["(",")","[","]","{","}","YES","NO"],"groups":{"secret":"e0 a1.0 e2 a2.11 a6.41 a2.20 a12.17 a40.27 a2.28 a2.2 e5 c80 c62 a3.39 a6.18 a4.39 a4.0 c134 a3.23 a3.8 e3 c45 a6.9 c45+58 c46 a4.26 a4.34 a4.14 a4.53 a1000.37 c45+106 a6.36 c10 e4 a6.9+27 c29 a8.49 c148 a8.1 c94 a6.46 a1000.37+13 a6.26 a40.41 c113 c23 a8.39 a6.7 a8.6 a8.11 a8.20 a8.29 a1000.5 a40.4 a12.25 a12.0 a12.33 a12.9 a40.50 a40.12 a40.21 a40.33 a40.55 a1000.25 a1000.15 a1000.53 a1000.62 a1000.74 a1000.40 e10 e13 e12 e6 e15 e9 e8 e14 e11 e7"}}
tests_sha256: "2743129cfeee1776f4517f9f5e91a6020f1c7d07febd2183353cc15b94496879"
