matrixsum-by-rows = По строкам
matrixsum-by-columns = По столбцам
