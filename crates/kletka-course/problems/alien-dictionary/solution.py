from itertools import product

word = input()
n = int(input())
words = ["".join(letters) for letters in product("DFGL", repeat=5)]
print(words.index(word) + 1)
print(words[n - 1])
