var
  n, count, power: int64;
begin
  read(n);
  count := 0;
  power := 5;
  while power <= n do
  begin
    count := count + n div power;
    power := power * 5;
  end;
  writeln(count);
end.
