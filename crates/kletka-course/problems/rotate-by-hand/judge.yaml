kind: answer
variant_size: 4
rating: 400
tags: [2d-arrays]
uuid: 6a15acad-5fdd-444b-adcf-eaab46684362
