var
  x, best: longint;
begin
  best := 0;
  read(x);
  while x <> 0 do
  begin
    if (x >= 100) and (x <= 999) and (x mod 10 = 3) and (x > best) then
      best := x;
    read(x);
  end;
  if best = 0 then
    writeln('NO')
  else
    writeln(best);
end.
