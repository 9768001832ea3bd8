uses math;
type
  pair = record
    first, second: longint;
  end;
  items = array[0..1000] of pair;
var
  spare: items;

function less(p, q: pair): boolean;
begin
  if p.first <> q.first then
    less := p.first < q.first
  else
    less := p.second < q.second;
end;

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
    if (j > r) or ((i <= m) and less(a[i], a[j])) then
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
  n, size, paint, dry, i, clock, ready, key: longint;
  toys: items;
begin
  read(n);
  size := 0;
  for i := 0 to n - 1 do
  begin
    read(paint, dry);
    toys[size].first := -dry;
    toys[size].second := paint;
    size := size + 1;
  end;
  sort(toys, 0, size - 1);
  clock := 0;
  ready := 0;
  for i := 0 to size - 1 do
  begin
    key := toys[i].first;
    paint := toys[i].second;
    dry := -key;
    clock := clock + paint;
    ready := max(ready, clock + dry);
  end;
  writeln(ready);
end.
