magicsquare-even = Line { $line }: N must be odd, but it is { $found }.
