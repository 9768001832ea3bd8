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
  a, b, t, both: int64;
begin
  read(a, b, t);
  both := a div gcd(a, b) * b;
  writeln(t div a + t div b - t div both);
end.
