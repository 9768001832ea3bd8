var
  n, i, x, best: longint;
begin
  read(n);
  best := 30001;
  for i := 1 to n do
  begin
    read(x);
    if (x mod 3 = 0) and (x < best) then
      best := x;
  end;
  if best = 30001 then
    writeln('NO')
  else
    writeln(best);
end.
