problems: [robot-wall-with-gap]
