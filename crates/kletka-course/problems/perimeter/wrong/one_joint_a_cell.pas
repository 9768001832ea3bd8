var
  n: longint;
begin
  read(n);
  writeln(4 * n - 2 * (n - 1));
end.
