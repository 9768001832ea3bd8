var
  a: array[1..100, 1..100] of longint;
  n, i, j: longint;
begin
  read(n);
  for i := 1 to n do
    for j := 1 to n do
      read(a[i, j]);
  for i := 1 to n do
  begin
    for j := 1 to n do
    begin
      a[i, j] := a[n + 1 - j, i];
      write(a[i, j], ' ');
    end;
    writeln;
  end;
end.
