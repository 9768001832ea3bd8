var
  x, best: longint;
begin
  best := 0;
  read(x);
  while x <> 0 do
  begin
    if x > best then
      best := x;
    read(x);
  end;
  writeln(best);
end.
