var
  a, x, y: longint;
begin
  read(a, x, y);
  writeln((y - 2 * a) div (x + 3 * a));
end.
