var
  a: array[0..999] of longint;
  n, i, k, t: longint;
begin
  read(n);
  for i := 0 to n - 1 do
    read(a[i]);
  for k := 0 to n div 2 - 1 do
  begin
    i := 2 * k;
    t := a[i];
    a[i] := a[i + 1];
    a[i + 1] := t;
  end;
  for i := 0 to n - 1 do
    write(a[i], ' ');
  writeln;
end.
