problems: [robot-first-cells]
