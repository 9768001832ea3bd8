var
  x1, y1, x2, y2, dx, dy: longint;
begin
  read(x1, y1, x2, y2);
  dx := abs(x1 - x2);
  dy := abs(y1 - y2);
  if dx = dy then
    writeln('YES')
  else
    writeln('NO');
end.
