uses math;
type
  items = array[0..10000] of longint;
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
  n, i, best: longint;
  a: items;
begin
  read(n);
  for i := 0 to n - 1 do
    read(a[i]);
  sort(a, 0, n - 1);
  best := a[1] - a[0];
  for i := 1 to n - 2 do
    best := min(best, a[i + 1] - a[i]);
  writeln(best);
end.
