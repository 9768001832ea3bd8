var
  n, m, q, j, i, r1, c1, r2, c2: longint;
  p: array[0..150, 0..150] of longint;
  row: array[0..150] of longint;
begin
  read(n, m, q);
  for i := 0 to n - 1 do
  begin
    for j := 0 to m - 1 do
      read(row[j]);
    for j := 0 to m - 1 do
      p[i + 1][j + 1] := p[i][j + 1] + p[i + 1][j] - p[i][j] + row[j];
  end;
  for i := 0 to q - 1 do
  begin
    read(r1, c1, r2, c2);
    writeln(p[r2][c2] - p[r1 - 1][c2] - p[r2][c1 - 1] + p[r1 - 1][c1 - 1]);
  end;
end.
