var
  w: array[1..100] of longint;
  best: array[0..10000] of longint;
  n, c, i, s, v: longint;
begin
  read(n, c);
  for i := 1 to n do
    read(w[i]);
  for i := 1 to n do
  begin
    read(v);
    for s := c downto w[i] do
      if best[s - w[i]] + v > best[s] then
        best[s] := best[s - w[i]] + v;
  end;
  writeln(best[c]);
end.
