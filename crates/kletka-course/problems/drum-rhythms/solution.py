def play(rhythm, rest):
    if rest == 0:
        print(rhythm)
        return
    play(rhythm + "1", rest - 1)
    if rest >= 2:
        play(rhythm + "2", rest - 2)


play("", int(input()))
