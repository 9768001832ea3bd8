var
  a, b, c, lowest: longint;
begin
  read(a, b, c);
  lowest := a;
  if b < lowest then
    lowest := b;
  if c < lowest then
    lowest := c;
  writeln(lowest);
end.
