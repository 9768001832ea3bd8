var
  rows: array[1..100] of string;
  ring: array[0..101, 0..101] of boolean;
  height, width, i, j, r, c, row, col: longint;
begin
  readln(height);
  readln(width);
  for i := 1 to height do
    readln(rows[i]);

  for i := 1 to height do
    for j := 1 to width do
      if rows[i][j] = '#' then
        for r := i - 1 to i + 1 do
          for c := j - 1 to j + 1 do
            if rows[r][c] = '.' then
            begin
              ring[r, c] := true;
              row := r;
              col := c;
            end;

  while ring[row, col] do
  begin
    writeln(row, ' ', col);
    ring[row, col] := false;
    if ring[row - 1, col] then row := row - 1
    else if ring[row, col + 1] then col := col + 1
    else if ring[row + 1, col] then row := row + 1
    else col := col - 1;
  end;
end.
