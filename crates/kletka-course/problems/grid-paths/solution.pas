var
  ways: array[0..300, 0..300] of longint;
  n, i, j: longint;
  row: ansistring;
begin
  readln(n);
  for i := 1 to n do
  begin
    readln(row);
    for j := 1 to n do
      if row[j] = '*' then
        ways[i, j] := 0
      else if (i = 1) and (j = 1) then
        ways[i, j] := 1
      else
        ways[i, j] := (ways[i - 1, j] + ways[i, j - 1]) mod 1000000007;
  end;
  writeln(ways[n, n]);
end.
