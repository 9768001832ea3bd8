kind: answer
variant_size: 6
tags: [2d-arrays]
