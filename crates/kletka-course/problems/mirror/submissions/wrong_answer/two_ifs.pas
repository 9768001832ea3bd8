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
    begin
      if row[j] = 0 then row[j] := 1;
      if row[j] = 1 then row[j] := 0;
      write(row[j], ' ');
    end;
    writeln;
  end;
end.
