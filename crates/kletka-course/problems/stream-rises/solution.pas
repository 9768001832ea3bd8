var
  x, previous, count: longint;
begin
  count := 0;
  read(previous, x);
  while x <> 0 do
  begin
    if x > previous then
      count := count + 1;
    previous := x;
    read(x);
  end;
  writeln(count);
end.
