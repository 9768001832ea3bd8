var
  n, x, y: longint;
begin
  read(n);
  for y := 1 - n to n - 1 do
  begin
    for x := 1 - n to n - 1 do
      if abs(x) + abs(y) < n then
        write('#')
      else
        write('.');
    writeln;
  end;
end.
