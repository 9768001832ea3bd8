var
  a, b, c: longint;
begin
  read(a, b, c);
  if (a < b + c) and (b < a + c) and (c < a + b) then
    writeln('YES')
  else
    writeln('NO');
end.
