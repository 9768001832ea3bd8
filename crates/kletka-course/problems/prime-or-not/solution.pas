function is_prime(n: int64): boolean;
var
  d: int64;
begin
  if n = 1 then
    exit(false);
  d := 2;
  while d * d <= n do
  begin
    if n mod d = 0 then
      exit(false);
    d := d + 1;
  end;
  is_prime := true;
end;

var
  n: int64;
begin
  read(n);
  if is_prime(n) then
    writeln('YES')
  else
    writeln('NO');
end.
