uses math;
var
  n, day, a, b, c, x, y, z: longint;
begin
  read(n);
  x := 0;
  y := 0;
  z := 0;
  for day := 1 to n do
  begin
    read(a, b, c);
    a := a + max(y, z);
    b := b + max(x, z);
    c := c + max(x, y);
    x := a;
    y := b;
    z := c;
  end;
  writeln(max(x, max(y, z)));
end.
