var
  n, day, change, height, best, bestDay: longint;
begin
  read(n);
  height := 0;
  best := 0;
  bestDay := 0;
  for day := 1 to n do
  begin
    read(change);
    height := height + change;
    if height > best then
    begin
      best := height;
      bestDay := day;
    end;
  end;
  writeln(best, ' ', bestDay);
end.
