var
  n, k, i, j, down, across: longint;
  row: string;
begin
  readln(n, k);
  for i := 1 to n do
  begin
    readln(row);
    for down := 1 to k do
    begin
      for j := 1 to n do
        for across := 1 to k do
          write(row[j]);
      writeln;
    end;
  end;
end.
