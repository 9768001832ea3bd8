var
  d, limit, step, target, typed, s, n, best: longint;
begin
  read(d, limit, step, target);
  best := 0;
  for typed := 1 to 5000 do
  begin
    s := typed div d;
    n := 1;
    while (s < limit) and (n <= target) do
    begin
      s := s + step;
      n := n * 2;
    end;
    if n = target then
      best := typed;
  end;
  writeln(best);
end.
