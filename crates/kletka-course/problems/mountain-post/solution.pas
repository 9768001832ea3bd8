uses math;
const
  inf = 1000000000;
var
  cost: array[1..100, 1..100] of longint;
  dist: array[0..100] of longint;
  done: array[1..100] of boolean;
  n, m, i, u, v, t: longint;
begin
  read(n, m);
  for u := 1 to n do
    for v := 1 to n do
      cost[u, v] := inf;
  for i := 1 to m do
  begin
    read(u, v, t);
    cost[u, v] := min(cost[u, v], t);
    cost[v, u] := cost[u, v];
  end;
  for v := 0 to n do
    dist[v] := inf;
  dist[1] := 0;
  for i := 1 to n do
  begin
    u := 0;
    for v := 1 to n do
      if not done[v] and (dist[v] <= dist[u]) then
        u := v;
    done[u] := true;
    for v := 1 to n do
      dist[v] := min(dist[v], dist[u] + cost[u, v]);
  end;
  if dist[n] < inf then
    writeln(dist[n])
  else
    writeln(-1);
end.
