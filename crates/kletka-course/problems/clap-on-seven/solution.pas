var
  n, i, x, claps: longint;
begin
  read(n);
  claps := 0;
  for i := 1 to n do
  begin
    read(x);
    if (x mod 7 = 0) or (x mod 10 = 7) then
      claps := claps + 1;
  end;
  writeln(claps);
end.
