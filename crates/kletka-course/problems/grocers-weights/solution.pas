var
  can: array[0..5000] of boolean;
  n, i, w, s, count: longint;
begin
  read(n);
  can[0] := true;
  for i := 1 to n do
  begin
    read(w);
    for s := 5000 downto w do
      if can[s - w] then
        can[s] := true;
  end;
  count := 0;
  for s := 1 to 5000 do
    if can[s] then
      count := count + 1;
  writeln(count);
end.
