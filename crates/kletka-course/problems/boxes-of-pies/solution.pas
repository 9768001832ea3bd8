var
  n, a, b, c, ways, large, medium, rest: longint;
begin
  read(n, a, b, c);
  ways := 0;
  for large := 0 to n div c do
    for medium := 0 to n div b do
    begin
      rest := n - large * c - medium * b;
      if (rest >= 0) and (rest mod a = 0) then
        ways := ways + 1;
    end;
  writeln(ways);
end.
