var
  open: array[0..301, 0..301] of boolean;
  ys, xs: array[1..90000] of longint;
  n, m, i, j, y, x, top, rooms: longint;
  row: ansistring;

procedure push(y, x: longint);
begin
  if open[y, x] then
  begin
    open[y, x] := false;
    top := top + 1;
    ys[top] := y;
    xs[top] := x;
  end;
end;

begin
  readln(n, m);
  for i := 1 to n do
  begin
    readln(row);
    for j := 1 to m do
      open[i, j] := row[j] = '.';
  end;
  for i := 1 to n do
    for j := 1 to m do
      if open[i, j] then
      begin
        rooms := rooms + 1;
        push(i, j);
        while top > 0 do
        begin
          y := ys[top];
          x := xs[top];
          top := top - 1;
          push(y + 1, x);
          push(y, x + 1);
          push(y - 1, x);
          push(y, x - 1);
        end;
      end;
  writeln(rooms);
end.
