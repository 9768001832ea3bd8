var
  x, total: longint;
begin
  total := 0;
  read(x);
  while x <> 0 do
  begin
    total := total + x;
    read(x);
  end;
  writeln(total);
end.
