const
  dr: array[1..4] of longint = (-1, 1, 0, 0);
  dc: array[1..4] of longint = (0, 0, -1, 1);
var
  cut: array[0..9, 0..9] of boolean;
  n, i, row, col, d, perimeter: longint;
begin
  read(n);
  for i := 1 to n do
  begin
    read(row, col);
    cut[row, col] := true;
  end;

  perimeter := 0;
  for row := 1 to 8 do
    for col := 1 to 8 do
      if cut[row, col] then
        for d := 1 to 4 do
          if not cut[row + dr[d], col + dc[d]] then
            perimeter := perimeter + 1;
  writeln(perimeter);
end.
