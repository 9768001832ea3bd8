var
  edge: array[1..100, 1..100] of boolean;
  found: array[1..100] of longint;
  n, m, i, u, v, count: longint;
  common: boolean;
begin
  read(n, m);
  for i := 1 to m do
  begin
    read(u, v);
    edge[u, v] := true;
    edge[v, u] := true;
  end;
  count := 0;
  for v := 2 to n do
  begin
    common := false;
    for u := 1 to n do
      if edge[1, u] and edge[u, v] then
        common := true;
    if common and not edge[1, v] then
    begin
      count := count + 1;
      found[count] := v;
    end;
  end;
  writeln(count);
  for i := 1 to count do
    write(found[i], ' ');
  writeln;
end.
