var
  limit, n, x, ones, r: longint;
begin
  read(limit);
  n := 0;
  repeat
    n := n + 1;
    ones := 0;
    x := n;
    while x > 0 do
    begin
      ones := ones + x mod 2;
      x := x div 2;
    end;
    if ones mod 2 = 0 then
      r := 4 * n + 1
    else
      r := 8 * n + 6;
  until r > limit;
  writeln(n);
end.
