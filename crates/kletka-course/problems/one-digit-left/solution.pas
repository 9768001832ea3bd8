var
  n, steps, total: longint;
begin
  read(n);
  steps := 0;
  while n >= 10 do
  begin
    total := 0;
    while n > 0 do
    begin
      total := total + n mod 10;
      n := n div 10;
    end;
    n := total;
    steps := steps + 1;
  end;
  writeln(n, ' ', steps);
end.
