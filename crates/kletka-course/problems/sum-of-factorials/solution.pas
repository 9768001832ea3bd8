var
  n, i: longint;
  product, total: int64;
begin
  read(n);
  product := 1;
  total := 0;
  for i := 1 to n do
  begin
    product := product * i;
    total := total + product;
  end;
  writeln(total);
end.
