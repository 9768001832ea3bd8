var
  n, k, i, good, bad, m: longint;
  a: array[0..1000] of longint;

function enough(piece: longint): boolean;
var
  total: int64;
  i: longint;
begin
  total := 0;
  for i := 0 to n - 1 do
    total := total + a[i] div piece;
  enough := total >= k;
end;

begin
  read(n, k);
  for i := 0 to n - 1 do
    read(a[i]);
  good := 0;
  bad := 1000000000 + 1;
  while bad - good > 1 do
  begin
    m := (good + bad) div 2;
    if enough(m) then
      good := m
    else
      bad := m;
  end;
  writeln(good);
end.
