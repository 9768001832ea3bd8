var
  y: longint;
begin
  read(y);
  if (y mod 400 = 0) or ((y mod 4 = 0) and (y mod 100 <> 0)) then
    writeln('YES')
  else
    writeln('NO');
end.
