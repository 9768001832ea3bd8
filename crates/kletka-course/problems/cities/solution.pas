var
  rows: array[1..50] of string;
  n, i, j, owed: longint;
begin
  readln(n);
  owed := 0;
  for i := 1 to n do
  begin
    readln(rows[i]);
    for j := 1 to n do
      if rows[i][j] = 'C' then
        owed := owed + 1;
  end;

  owed := owed div 2;
  for i := 1 to n do
  begin
    for j := 1 to n do
    begin
      if owed > 0 then
        write(1)
      else
        write(2);
      if rows[i][j] = 'C' then
        owed := owed - 1;
    end;
    writeln;
  end;
end.
