var
  x: longint;
begin
  read(x);
  if x > 0 then
    writeln(1)
  else if x < 0 then
    writeln(-1)
  else
    writeln(0);
end.
