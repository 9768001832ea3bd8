var
  n, i, x, count: longint;
begin
  read(n);
  count := 0;
  for i := 1 to n do
  begin
    read(x);
    if x = 0 then
      count := count + 1;
  end;
  writeln(count);
end.
