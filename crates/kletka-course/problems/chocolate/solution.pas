var
  n, m, k: longint;
begin
  read(n, m, k);
  if (k < n * m) and ((k mod n = 0) or (k mod m = 0)) then
    writeln('YES')
  else
    writeln('NO');
end.
