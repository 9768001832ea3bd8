var
  f: text;
  a: array[1..1000] of longint;
  capacity, n, x, i, count, room, heaviest: longint;
begin
  read(capacity);
  assign(f, 'cargo.txt');
  reset(f);
  n := 0;
  while not eof(f) do
  begin
    readln(f, x);
    n := n + 1;
    i := n;
    while (i > 1) and (a[i - 1] > x) do
    begin
      a[i] := a[i - 1];
      i := i - 1;
    end;
    a[i] := x;
  end;
  count := 0;
  while (count < n) and (a[count + 1] <= capacity) do
  begin
    count := count + 1;
    capacity := capacity - a[count];
  end;
  room := capacity + a[count];
  heaviest := 0;
  for i := 1 to n do
    if a[i] <= room then
      heaviest := a[i];
  writeln(count, ' ', heaviest);
end.
