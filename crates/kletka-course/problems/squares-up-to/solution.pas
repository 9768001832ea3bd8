var
  n, side: longint;
begin
  read(n);
  side := 1;
  while side * side <= n do
  begin
    write(side * side, ' ');
    side := side + 1;
  end;
  writeln;
end.
