var
  a, b, c: longint;
begin
  read(a, b, c);
  writeln((a + 1) div 2 + (b + 1) div 2 + (c + 1) div 2);
end.
