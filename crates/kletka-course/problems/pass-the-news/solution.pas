var
  edge: array[1..100, 1..100] of boolean;
  dist, queue: array[1..100] of longint;
  n, m, i, u, v, head, tail: longint;
begin
  read(n, m);
  for i := 1 to m do
  begin
    read(u, v);
    edge[u, v] := true;
  end;
  for v := 2 to n do
    dist[v] := -1;
  queue[1] := 1;
  head := 1;
  tail := 1;
  while head <= tail do
  begin
    u := queue[head];
    head := head + 1;
    for v := 1 to n do
      if edge[u, v] and (dist[v] = -1) then
      begin
        dist[v] := dist[u] + 1;
        tail := tail + 1;
        queue[tail] := v;
      end;
  end;
  for v := 1 to n do
    write(dist[v], ' ');
  writeln;
end.
