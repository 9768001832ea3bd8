mirror-original = The picture
mirror-reflected = Reflected
mirror-flipped = Colours swapped
