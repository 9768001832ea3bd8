matrixsum-by-rows = Row by row
matrixsum-by-columns = Column by column
