var
  n, d: int64;
begin
  read(n);
  d := 2;
  while d * d <= n do
  begin
    while n mod d = 0 do
    begin
      write(d, ' ');
      n := n div d;
    end;
    d := d + 1;
  end;
  if n > 1 then
    write(n);
  writeln;
end.
