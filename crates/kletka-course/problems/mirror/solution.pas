var
  row: array[1..20] of longint;
  n, i, j: longint;
begin
  read(n);
  for i := 1 to n do
  begin
    for j := 1 to n do
      read(row[j]);
    for j := n downto 1 do
      write(1 - row[j], ' ');
    writeln;
  end;
end.
