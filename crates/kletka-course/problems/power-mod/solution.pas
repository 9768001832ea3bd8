const
  M = 1000000007;

function power(a, b: int64): int64;
var
  r: int64;
begin
  r := 1;
  while b > 0 do
  begin
    if b mod 2 = 1 then
      r := r * a mod M;
    a := a * a mod M;
    b := b div 2;
  end;
  power := r;
end;

var
  q, i, a, b: longint;
begin
  read(q);
  for i := 1 to q do
  begin
    read(a, b);
    writeln(power(a, b));
  end;
end.
