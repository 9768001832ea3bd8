kind: answer
variant_size: 8
rating: 1100
tags: [2d-arrays]
uuid: 12c53ee0-7956-426d-a270-4cd870799cfd
