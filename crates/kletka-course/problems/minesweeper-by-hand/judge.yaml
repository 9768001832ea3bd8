kind: answer
variant_size: 6
rating: 600
tags: [2d-arrays]
uuid: de2a7e57-74df-4a37-9b32-2bf9299bb2e4
