var
  a, b, i: longint;
begin
  read(a, b);
  if a <= b then
  begin
    for i := a to b do
      write(i, ' ');
  end
  else
  begin
    for i := a downto b do
      write(i, ' ');
  end;
  writeln;
end.
