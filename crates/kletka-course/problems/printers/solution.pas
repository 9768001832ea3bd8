var
  n, i: longint;
  p, bad, good, m: int64;
  t: array[0..10000] of longint;

function enough(seconds: int64): boolean;
var
  pages: int64;
  i: longint;
begin
  pages := 0;
  for i := 0 to n - 1 do
  begin
    pages := pages + seconds div t[i];
    if pages >= p then
      exit(true);
  end;
  enough := false;
end;

begin
  read(n, p);
  for i := 0 to n - 1 do
    read(t[i]);
  bad := 0;
  good := t[0] * p;
  while good - bad > 1 do
  begin
    m := (bad + good) div 2;
    if enough(m) then
      good := m
    else
      bad := m;
  end;
  writeln(good);
end.
