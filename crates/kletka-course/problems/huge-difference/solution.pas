var
  base, p, q, r, m, total: longint;
begin
  read(base, p, q, r, m);
  total := q * (base - 1);
  m := m - 1;
  while m > 0 do
  begin
    total := total - m mod base;
    m := m div base;
  end;
  writeln(total);
end.
