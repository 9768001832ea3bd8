var
  x, total, count: longint;
  mean: double;
begin
  total := 0;
  count := 0;
  read(x);
  while x <> 0 do
  begin
    total := total + x;
    count := count + 1;
    read(x);
  end;
  mean := total / count;
  writeln(mean:0:6);
end.
