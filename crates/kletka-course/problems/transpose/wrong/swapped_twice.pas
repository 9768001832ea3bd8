var
  a: array[1..100, 1..100] of longint;
  n, m, i, j, t: longint;
begin
  read(n, m);
  for i := 1 to n do
    for j := 1 to m do
      read(a[i, j]);
  for i := 1 to n do
    for j := 1 to m do
    begin
      t := a[i, j];
      a[i, j] := a[j, i];
      a[j, i] := t;
    end;
  for i := 1 to m do
  begin
    for j := 1 to n do
      write(a[i, j], ' ');
    writeln;
  end;
end.
