var
  n: longint;
begin
  read(n);
  writeln(n mod 10);
end.
