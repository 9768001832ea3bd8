var
  d, k, page, rest: longint;
begin
  read(d, k);
  page := 0;
  while k >= 0 do
  begin
    page := page + 1;
    rest := page;
    while rest > 0 do
    begin
      if rest mod 10 = d then
        k := k - 1;
      rest := rest div 10;
    end;
  end;
  writeln(page - 1);
end.
