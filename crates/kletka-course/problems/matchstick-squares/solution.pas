var
  n: longint;
begin
  read(n);
  writeln(3 * n + 1);
end.
