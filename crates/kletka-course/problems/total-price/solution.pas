var
  a, b, n, total: longint;
begin
  read(a, b, n);
  total := (a * 100 + b) * n;
  writeln(total div 100, ' ', total mod 100);
end.
