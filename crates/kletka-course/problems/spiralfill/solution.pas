const
  dRow: array[0..3] of longint = (-1, 0, 1, 0);
  dCol: array[0..3] of longint = (0, -1, 0, 1);
var
  table: array[0..30, 0..30] of longint;
  n, side, number, row, col, run, steps: longint;
begin
  readln(n);
  side := 2 * n + 1;
  row := n;
  col := n;
  table[row, col] := 0;
  run := 0;
  steps := 0;
  for number := 1 to side * side - 1 do
  begin
    row := row + dRow[run mod 4];
    col := col + dCol[run mod 4];
    table[row, col] := number;
    steps := steps + 1;
    if steps = run div 2 + 1 then
    begin
      run := run + 1;
      steps := 0;
    end;
  end;

  for row := 0 to side - 1 do
  begin
    for col := 0 to side - 1 do
      write(table[row, col]:3);
    writeln;
  end;
end.
