kind: answer
variant_size: 5
rating: 700
tags: [2d-arrays]
uuid: 950e04ae-e14e-463f-9ffc-ca93c80ed3bf
