# What problem.yaml cannot say. Other judges ignore this file.
tags: [2d-arrays]
rating: 600

# Files that a program may use besides the standard streams, input.txt and output.txt:
# input_file: table.in
# output_file: table.out

# The program that answers any test with no .ans file:
# solution: submissions/accepted/solution.py

# A stock checker (wcmp, lcmp, fcmp, yesno, rcmp6), or the path of a testlib one:
# checker: rcmp6
