var
  table: array[1..10, 1..10] of longint;
  blocks: array[1..100] of string;
  n, k, count, top, left, i, j, answer: longint;
begin
  read(n, k);
  for i := 1 to n do
    for j := 1 to n do
      read(table[i, j]);

  count := 0;
  for top := 1 to n - k + 1 do
    for left := 1 to n - k + 1 do
    begin
      count := count + 1;
      blocks[count] := '';
      for i := top to top + k - 1 do
        for j := left to left + k - 1 do
          blocks[count] := blocks[count] + chr(ord('0') + table[i, j]);
    end;

  answer := 0;
  for i := 1 to count do
    for j := 1 to i - 1 do
      if blocks[i] <> blocks[j] then
        answer := answer + 1;
  writeln(answer);
end.
