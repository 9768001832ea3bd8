var
  s, a, b, c, count, y, x: longint;
begin
  read(s);
  read(a, b, c);
  count := 0;
  for x := 0 to s div a do
    for y := 0 to (s - a * x) div b do
      if (s - a * x - b * y) mod c = 0 then
        count := count + 1;
  writeln(count);
end.
