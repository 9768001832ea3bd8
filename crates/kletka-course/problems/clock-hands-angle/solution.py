h = int(input())
m = int(input())
hour_hand = h % 12 * 30 + m / 2
minute_hand = m * 6
angle = abs(hour_hand - minute_hand)
if angle > 180:
    angle = 360 - angle
print(f"{angle:.6f}")
