var
  base, count, total, typed, x, a, b, least, greatest: longint;
begin
  read(base, count, total);
  least := 0;
  greatest := 0;
  for typed := 1 to 10000 do
  begin
    x := typed;
    a := 0;
    b := 0;
    while x > 0 do
    begin
      a := a + 1;
      b := b + x mod base;
      x := x div base;
    end;
    if (a = count) and (b = total) then
    begin
      if least = 0 then
        least := typed;
      greatest := typed;
    end;
  end;
  writeln(least);
  writeln(greatest);
end.
