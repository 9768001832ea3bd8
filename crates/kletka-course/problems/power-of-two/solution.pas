var
  n, k, power: longint;
begin
  read(n);
  k := 0;
  power := 1;
  while power * 2 <= n do
  begin
    power := power * 2;
    k := k + 1;
  end;
  writeln(k, ' ', power);
end.
