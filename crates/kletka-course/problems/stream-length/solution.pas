var
  x, count: longint;
begin
  count := 0;
  read(x);
  while x <> 0 do
  begin
    count := count + 1;
    read(x);
  end;
  writeln(count);
end.
