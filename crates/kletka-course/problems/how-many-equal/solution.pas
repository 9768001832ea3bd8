var
  a, b, c: longint;
begin
  read(a, b, c);
  if (a = b) and (b = c) then
    writeln(3)
  else if (a = b) or (b = c) or (a = c) then
    writeln(2)
  else
    writeln(0);
end.
