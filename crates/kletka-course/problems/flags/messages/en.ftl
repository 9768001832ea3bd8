flags-is-a-flag = A flag
flags-is-not-a-flag = Not a flag
