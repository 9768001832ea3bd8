var
  a, giver: array[0..999] of longint;
  n, i: longint;
begin
  read(n);
  for i := 0 to n - 1 do
    read(a[i]);
  for i := 0 to n - 1 do
    giver[a[i] - 1] := i + 1;
  for i := 0 to n - 1 do
    write(giver[i], ' ');
  writeln;
end.
