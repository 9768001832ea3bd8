submatrices-block = Квадраты { $side } × { $side }
