var
  x, best, count: longint;
begin
  best := 0;
  count := 0;
  read(x);
  while x <> 0 do
  begin
    if x > best then
    begin
      best := x;
      count := 1;
    end
    else if x = best then
      count := count + 1;
    read(x);
  end;
  writeln(count);
end.
