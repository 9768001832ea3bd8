max_score: 60
require_pass: [sample]
