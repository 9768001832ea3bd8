var
  n, k: longint;
  a, b, c: int64;
begin
  read(n);
  a := 0;
  b := 1;
  k := 0;
  while k < n do
  begin
    c := a + b;
    a := b;
    b := c;
    k := k + 1;
  end;
  writeln(a);
end.
