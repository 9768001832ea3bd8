var
  a, b, i: longint;
begin
  read(a, b);
  for i := a downto b do
    if i mod 2 <> 0 then
      write(i, ' ');
  writeln;
end.
