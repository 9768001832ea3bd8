var
  x, total: longint;
begin
  total := 0;
  read(x);
  while x <> 0 do
  begin
    if (x mod 6 = 0) and (x mod 10 <> 0) then
      total := total + x;
    read(x);
  end;
  writeln(total);
end.
