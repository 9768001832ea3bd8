var
  square: array[0..28, 0..28] of longint;
  n, number, row, col, nextRow, nextCol: longint;
begin
  readln(n);
  row := 0;
  col := n div 2;
  for number := 1 to n * n do
  begin
    square[row, col] := number;
    nextRow := (row - 1 + n) mod n;
    nextCol := (col + 1) mod n;
    if square[nextRow, nextCol] = 0 then
    begin
      row := nextRow;
      col := nextCol;
    end
    else
      row := (row + 1) mod n;
  end;

  for row := 0 to n - 1 do
  begin
    for col := 0 to n - 1 do
      write(square[row, col], ' ');
    writeln;
  end;
end.
