submatrices-block = Blocks of { $side } × { $side }
