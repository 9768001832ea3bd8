kind: answer
variant_size: 4
tags: [2d-arrays, simulation]
