var
  r, c, n, before, page, row, place: longint;
begin
  read(r, c, n);
  before := n - 1;
  page := before div (r * c) + 1;
  row := before mod (r * c) div c + 1;
  place := before mod c + 1;
  writeln(page, ' ', row, ' ', place);
end.
