var
  field, next: array[0..11, 0..11] of longint;
  n, t, step, i, j, r, c, alive: longint;
begin
  read(n, t);
  for i := 1 to n do
    for j := 1 to n do
      read(field[i, j]);

  for step := 1 to t do
  begin
    for i := 1 to n do
      for j := 1 to n do
      begin
        alive := -field[i, j];
        for r := i - 1 to i + 1 do
          for c := j - 1 to j + 1 do
            alive := alive + field[r, c];
        if (alive = 3) or ((alive = 2) and (field[i, j] = 1)) then
          next[i, j] := 1
        else
          next[i, j] := 0;
      end;
    field := next;
  end;

  for i := 1 to n do
  begin
    for j := 1 to n do
      write(field[i, j], ' ');
    writeln;
  end;
end.
