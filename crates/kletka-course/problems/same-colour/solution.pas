var
  x1, y1, x2, y2: longint;
begin
  read(x1, y1, x2, y2);
  if (x1 + y1) mod 2 = (x2 + y2) mod 2 then
    writeln('YES')
  else
    writeln('NO');
end.
