uses math;
type
  items = array[0..30000] of longint;
var
  spare: items;

procedure sort(var a: items; l, r: longint);
var
  m, i, j, k: longint;
begin
  if l >= r then
    exit;
  m := (l + r) div 2;
  sort(a, l, m);
  sort(a, m + 1, r);
  i := l;
  j := m + 1;
  for k := l to r do
    if (j > r) or ((i <= m) and (a[i] < a[j])) then
    begin
      spare[k] := a[i];
      i := i + 1;
    end
    else
    begin
      spare[k] := a[j];
      j := j + 1;
    end;
  for k := l to r do
    a[k] := spare[k];
end;

var
  n, d, i, l, best, r: longint;
  a: items;
begin
  read(n, d);
  for i := 0 to n - 1 do
    read(a[i]);
  sort(a, 0, n - 1);
  l := 0;
  best := 0;
  for r := 0 to n - 1 do
  begin
    while a[r] - a[l] > d do
      l := l + 1;
    best := max(best, r - l + 1);
  end;
  writeln(best);
end.
