var
  n: longint;
begin
  read(n);
  writeln(n div 10 mod 10);
end.
