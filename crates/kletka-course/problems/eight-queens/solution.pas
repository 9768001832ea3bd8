var
  x, y: array[0..7] of longint;
  i, j, dx, dy: longint;
  answer: string;
begin
  for i := 0 to 7 do
    read(x[i], y[i]);
  answer := 'NO';
  for i := 0 to 7 do
    for j := i + 1 to 7 do
    begin
      dx := abs(x[i] - x[j]);
      dy := abs(y[i] - y[j]);
      if (dx = 0) or (dy = 0) or (dx = dy) then
        answer := 'YES';
    end;
  writeln(answer);
end.
