var
  a, b: longint;
  c: double;
begin
  read(a, b);
  c := sqrt(a * a + b * b);
  writeln(c:0:6);
end.
