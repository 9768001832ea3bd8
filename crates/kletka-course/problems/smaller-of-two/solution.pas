var
  a, b: longint;
begin
  read(a, b);
  if a < b then
    writeln(a)
  else
    writeln(b);
end.
