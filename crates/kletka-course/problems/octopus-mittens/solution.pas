var
  n: longint;
begin
  read(n);
  writeln(n * 8);
end.
