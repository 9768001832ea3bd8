var
  n: int64;
  count: longint;
begin
  read(n);
  count := 1;
  while n >= 10 do
  begin
    n := n div 10;
    count := count + 1;
  end;
  writeln(count);
end.
