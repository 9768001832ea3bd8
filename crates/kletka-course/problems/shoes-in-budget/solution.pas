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
  n, q, i, least, most: longint;
  a: items;

function cheaper(price: longint): longint;
var
  l, r, m: longint;
begin
  l := -1;
  r := n;
  while r - l > 1 do
  begin
    m := (l + r) div 2;
    if a[m] < price then
      l := m
    else
      r := m;
  end;
  cheaper := r;
end;

begin
  read(n, q);
  for i := 0 to n - 1 do
    read(a[i]);
  sort(a, 0, n - 1);
  for i := 0 to q - 1 do
  begin
    read(least, most);
    writeln(cheaper(most + 1) - cheaper(least));
  end;
end.
