var
  a: array[0..999] of longint;
  n, i, j, l, r, t: longint;
begin
  read(n);
  for i := 0 to n - 1 do
    read(a[i]);
  read(l, r);
  i := l - 1;
  j := r - 1;
  while i < j do
  begin
    t := a[i];
    a[i] := a[j];
    a[j] := t;
    i := i + 1;
    j := j - 1;
  end;
  for i := 0 to n - 1 do
    write(a[i], ' ');
  writeln;
end.
