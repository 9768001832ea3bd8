var
  a, b: array[0..11, 0..11] of longint;
  n, t, step, i, j, r, c, alive: longint;
begin
  read(n, t);
  for i := 1 to n do
    for j := 1 to n do read(a[i, j]);
  for step := 1 to t do
  begin
    for i := 1 to n do
      for j := 1 to n do
      begin
        alive := 0;
        for r := i - 1 to i + 1 do
          for c := j - 1 to j + 1 do inc(alive, a[r, c]);
        b[i, j] := ord((alive = 3) or ((alive = 2) and (a[i, j] = 1)));
      end;
    a := b;
  end;
  for i := 1 to n do
  begin
    for j := 1 to n do write(a[i, j], ' ');
    writeln;
  end;
end.
