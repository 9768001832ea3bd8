kind: answer
variant_size: 6
rating: 500
tags: [2d-arrays, grid-geometry]
uuid: e83c4d47-0262-45ef-95cb-9978a5e29ea7
