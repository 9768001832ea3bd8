var
  a, b: array[0..999] of longint;
  n, k, i: longint;
begin
  read(n, k);
  for i := 0 to n - 1 do
    read(a[i]);
  for i := 0 to n - 1 do
    b[(i + k) mod n] := a[i];
  for i := 0 to n - 1 do
    write(b[i], ' ');
  writeln;
end.
