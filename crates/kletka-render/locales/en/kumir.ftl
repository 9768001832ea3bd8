## Kumir and the Robot

# The interpreter speaks Russian, like the language itself.
kumir-says = { $detail }
