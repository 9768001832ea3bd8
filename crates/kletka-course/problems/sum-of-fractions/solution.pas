function gcd(a, b: int64): int64;
var
  r: int64;
begin
  while b <> 0 do
  begin
    r := a mod b;
    a := b;
    b := r;
  end;
  gcd := a;
end;

var
  a, b, c, d, p, q, g: int64;
begin
  read(a, b, c, d);
  p := a * d + c * b;
  q := b * d;
  g := gcd(p, q);
  writeln(p div g, ' ', q div g);
end.
