var
  n, d: longint;
begin
  read(n);
  d := 2;
  while n mod d <> 0 do
    d := d + 1;
  writeln(d);
end.
