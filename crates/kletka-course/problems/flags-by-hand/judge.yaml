kind: answer
variant_size: 8
tags: [2d-arrays]
