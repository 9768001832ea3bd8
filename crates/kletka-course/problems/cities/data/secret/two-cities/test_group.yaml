max_score: 40
require_pass: [sample]
