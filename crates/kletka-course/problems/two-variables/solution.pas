var
  a, b: longint;
begin
  read(a, b);
  a := a + 2 * b;
  b := a - b;
  a := a div 4 + b mod 10;
  writeln(a, ' ', b);
end.
