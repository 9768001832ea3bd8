kind: answer
variant_size: 5
tags: [2d-arrays]
