# То, чего не записать в problem.yaml. Другие системы этот файл не читают.
tags: [2d-arrays]
rating: 600

# Файлы, с которыми программа может работать помимо стандартных потоков, input.txt и output.txt:
# input_file: table.in
# output_file: table.out

# Программа, которая даёт ответы на тесты без файла .ans:
# solution: submissions/accepted/solution.py

# Стандартный чекер (wcmp, lcmp, fcmp, yesno, rcmp6) или путь к своему, на testlib:
# checker: rcmp6
