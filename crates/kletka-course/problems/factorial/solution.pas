var
  n, i: longint;
  product: int64;
begin
  read(n);
  product := 1;
  for i := 1 to n do
    product := product * i;
  writeln(product);
end.
