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
  gaps: array[0..999] of longint;
  n, i, step: longint;
  total: int64;
begin
  read(n);
  for i := 0 to n - 1 do
    read(gaps[i]);
  step := gaps[0];
  for i := 1 to n - 1 do
    step := gcd(step, gaps[i]);
  total := 0;
  for i := 0 to n - 1 do
    total := total + gaps[i] div step - 1;
  writeln(total);
end.
