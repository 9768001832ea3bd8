{ Shares out the cells instead of the cities. }
var
  n, i, j: longint;
begin
  readln(n);
  for i := 1 to n do
  begin
    for j := 1 to n do
      if (i - 1) * n + j <= n * n div 2 then
        write(1)
      else
        write(2);
    writeln;
  end;
end.
