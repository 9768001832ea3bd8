var
  a: array[0..999] of longint;
  n, i: longint;
begin
  read(n);
  for i := 0 to n - 1 do
    read(a[i]);
  for i := 0 to n - 1 do
    if a[i] mod 2 = 0 then
      write(a[i], ' ');
  writeln;
end.
