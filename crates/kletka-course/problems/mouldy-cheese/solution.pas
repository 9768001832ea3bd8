var
  plain: array[0..31, 0..31] of boolean;
  ys, xs, ds: array[1..900] of longint;
  n, m, i, j, head, tail, days: longint;
  row: string;

procedure grow(y, x, d: longint);
begin
  if plain[y, x] then
  begin
    plain[y, x] := false;
    tail := tail + 1;
    ys[tail] := y;
    xs[tail] := x;
    ds[tail] := d;
  end;
end;

begin
  readln(n, m);
  for i := 1 to n do
  begin
    readln(row);
    for j := 1 to m do
    begin
      plain[i, j] := row[j] <> 'o';
      if row[j] = '*' then
        grow(i, j, 0);
    end;
  end;
  while head < tail do
  begin
    head := head + 1;
    days := ds[head];
    grow(ys[head] + 1, xs[head], days + 1);
    grow(ys[head], xs[head] + 1, days + 1);
    grow(ys[head] - 1, xs[head], days + 1);
    grow(ys[head], xs[head] - 1, days + 1);
  end;
  for i := 1 to n do
    for j := 1 to m do
      if plain[i, j] then
        days := -1;
  writeln(days);
end.
