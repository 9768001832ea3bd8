kind: answer
variant_size: 4
rating: 800
tags: [2d-arrays, simulation]
uuid: 2bd6d3cf-e9e9-458a-a7aa-bfe643b1aab5
