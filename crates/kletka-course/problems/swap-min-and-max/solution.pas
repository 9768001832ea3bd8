var
  a: array[0..999] of longint;
  n, i, low, high, t: longint;
begin
  read(n);
  for i := 0 to n - 1 do
    read(a[i]);
  low := 0;
  high := 0;
  for i := 1 to n - 1 do
  begin
    if a[i] < a[low] then
      low := i;
    if a[i] > a[high] then
      high := i;
  end;
  t := a[low];
  a[low] := a[high];
  a[high] := t;
  for i := 0 to n - 1 do
    write(a[i], ' ');
  writeln;
end.
