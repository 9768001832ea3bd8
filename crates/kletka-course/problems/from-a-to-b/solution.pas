var
  a, b, i: longint;
begin
  read(a, b);
  for i := a to b do
    write(i, ' ');
  writeln;
end.
