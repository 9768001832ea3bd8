rotate-before = До поворота
rotate-after = После поворота
