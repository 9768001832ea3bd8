var
  n, d: int64;
begin
  read(n);
  d := 1;
  while d * d < n do
  begin
    if n mod d = 0 then
      write(d, ' ');
    d := d + 1;
  end;
  if d * d > n then
    d := d - 1;
  while d >= 1 do
  begin
    if n mod d = 0 then
      write(n div d, ' ');
    d := d - 1;
  end;
  writeln;
end.
