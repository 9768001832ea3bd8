var
  colours, n, red, i: longint;
  ways: int64;
begin
  read(colours, n, red);
  ways := 1;
  for i := 1 to red do
    ways := ways * (n - i) div i;
  for i := 1 to n - red do
    ways := ways * (colours - 1);
  writeln(ways);
end.
