uses math;
var
  edge: array[1..100, 1..100] of boolean;
  t, waits, start, queue: array[1..100] of longint;
  n, m, i, u, v, head, tail, days: longint;
begin
  read(n, m);
  for i := 1 to n do
    read(t[i]);
  for i := 1 to m do
  begin
    read(u, v);
    edge[u, v] := true;
    waits[v] := waits[v] + 1;
  end;
  for u := 1 to n do
    if waits[u] = 0 then
    begin
      tail := tail + 1;
      queue[tail] := u;
    end;
  while head < tail do
  begin
    head := head + 1;
    u := queue[head];
    days := max(days, start[u] + t[u]);
    for v := 1 to n do
      if edge[u, v] then
      begin
        start[v] := max(start[v], start[u] + t[u]);
        waits[v] := waits[v] - 1;
        if waits[v] = 0 then
        begin
          tail := tail + 1;
          queue[tail] := v;
        end;
      end;
  end;
  if tail = n then
    writeln(days)
  else
    writeln(-1);
end.
