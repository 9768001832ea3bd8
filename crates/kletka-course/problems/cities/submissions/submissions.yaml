wrong_answer/two_cities.py:
  score: 40
