type
  pair = record
    first, second: longint;
  end;
  items = array[0..100] of pair;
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
  n, i, size, key, number: longint;
  a: array[0..100] of longint;
  teams: items;
begin
  read(n);
  for i := 0 to n - 1 do
    read(a[i]);
  size := 0;
  for i := 0 to n - 1 do
  begin
    teams[size].first := -a[i];
    teams[size].second := i + 1;
    size := size + 1;
  end;
  sort(teams, 0, size - 1);
  for i := 0 to size - 1 do
  begin
    key := teams[i].first;
    number := teams[i].second;
    write(number, ' ');
  end;
  writeln;
end.
