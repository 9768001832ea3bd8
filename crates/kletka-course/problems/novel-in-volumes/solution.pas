uses math;
var
  n, k, i: longint;
  a: array[0..1000] of int64;
  bad, good, m: int64;

function volumes(limit: int64): longint;
var
  count, i: longint;
  pages: int64;
begin
  count := 1;
  pages := 0;
  for i := 0 to n - 1 do
  begin
    if pages + a[i] > limit then
    begin
      count := count + 1;
      pages := 0;
    end;
    pages := pages + a[i];
  end;
  volumes := count;
end;

begin
  read(n, k);
  for i := 0 to n - 1 do
    read(a[i]);
  bad := 0;
  good := 0;
  for i := 0 to n - 1 do
  begin
    bad := max(bad, a[i] - 1);
    good := good + a[i];
  end;
  while good - bad > 1 do
  begin
    m := (bad + good) div 2;
    if volumes(m) <= k then
      good := m
    else
      bad := m;
  end;
  writeln(good);
end.
