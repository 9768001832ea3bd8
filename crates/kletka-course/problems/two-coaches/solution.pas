var
  edge: array[1..100, 1..100] of boolean;
  colour: array[1..100] of longint;
  n, m, i, u, v: longint;
  possible: boolean;

procedure paint(u, c: longint);
var
  v: longint;
begin
  colour[u] := c;
  for v := 1 to n do
    if edge[u, v] then
    begin
      if colour[v] = 0 then
        paint(v, 3 - c)
      else if colour[v] = c then
        possible := false;
    end;
end;

begin
  read(n, m);
  for i := 1 to m do
  begin
    read(u, v);
    edge[u, v] := true;
    edge[v, u] := true;
  end;
  possible := true;
  for u := 1 to n do
    if colour[u] = 0 then
      paint(u, 1);
  if possible then
  begin
    writeln('YES');
    for u := 1 to n do
      write(colour[u], ' ');
    writeln;
  end
  else
    writeln('NO');
end.
