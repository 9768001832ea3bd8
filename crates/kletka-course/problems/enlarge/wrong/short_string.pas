var
  n, k, i, j, t: longint;
  row, line: string[255];
begin
  readln(n, k);
  for i := 1 to n do
  begin
    readln(row);
    line := '';
    for j := 1 to n do
      for t := 1 to k do
        line := line + row[j];
    for t := 1 to k do
      writeln(line);
  end;
end.
