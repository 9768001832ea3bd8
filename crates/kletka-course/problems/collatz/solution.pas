var
  n: int64;
begin
  read(n);
  while n > 1 do
  begin
    write(n, ' ');
    if n mod 2 = 0 then
      n := n div 2
    else
      n := 3 * n + 1;
  end;
  writeln(n);
end.
