var
  c: array[1..20] of longint;
  best: array[0..10000] of longint;
  n, s, i, t: longint;
begin
  read(n, s);
  for i := 1 to n do
    read(c[i]);
  for t := 1 to s do
  begin
    best[t] := s + 1;
    for i := 1 to n do
      if (c[i] <= t) and (best[t - c[i]] + 1 < best[t]) then
        best[t] := best[t - c[i]] + 1;
  end;
  if best[s] > s then
    writeln(-1)
  else
    writeln(best[s]);
end.
