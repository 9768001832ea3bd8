const
  left = 1;
  right = 2;
var
  matrix: array[left..right, 1..1000, 1..1000] of smallint;
  rows, cols, kept: array[1..1000] of longint;
  n, height, width, keptCount, idleSteps, which, i, j: longint;
  sum: longint;
  isSideways: boolean;

function value(which, row, col: longint): longint;
begin
  if isSideways then
    value := matrix[which, col, row]
  else
    value := matrix[which, row, col];
end;

begin
  read(n);
  for which := left to right do
    for i := 1 to n do
      for j := 1 to n do
        read(matrix[which, i, j]);
  for i := 1 to n do
    rows[i] := i;
  cols := rows;
  height := n;
  width := n;
  isSideways := false;

  idleSteps := 0;
  while (width > 0) and (idleSteps < 4) do
  begin
    keptCount := 0;
    for i := 1 to height do
      if value(left, rows[i], cols[width]) <> value(right, rows[i], cols[1]) then
      begin
        keptCount := keptCount + 1;
        kept[keptCount] := rows[i];
      end;
    if keptCount = height then idleSteps := idleSteps + 1 else idleSteps := 0;

    rows := cols;
    height := width;
    width := keptCount;
    for j := 1 to width do
      cols[j] := kept[width + 1 - j];
    isSideways := not isSideways;
  end;

  for which := left to right do
  begin
    sum := 0;
    for i := 1 to height do
      for j := 1 to width do
        sum := sum + value(which, rows[i], cols[j]);
    write(sum, ' ');
  end;
  writeln;
end.
