var
  a, b, c: longint;
begin
  read(a, b, c);
  writeln(a + b + c);
end.
