var
  n, k: longint;
begin
  read(n, k);
  writeln(k div n);
  writeln(k mod n);
end.
