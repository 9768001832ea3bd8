const
  dRow: array[0..3] of longint = (-1, 0, 1, 0);
  dCol: array[0..3] of longint = (0, 1, 0, -1);
var
  field: array[1..100, 1..100] of longint;
  row, col, heading: array[1..3] of longint;
  height, width, minutes, minute, i, r, c: longint;
begin
  read(height, width, minutes);
  for i := 1 to 3 do
  begin
    read(row[i], col[i]);
    heading[i] := 0;
  end;

  for minute := 1 to minutes do
    for i := 1 to 3 do
    begin
      if field[row[i], col[i]] = 0 then
      begin
        field[row[i], col[i]] := i;
        heading[i] := (heading[i] + 1) mod 4;
      end
      else
      begin
        field[row[i], col[i]] := 0;
        heading[i] := (heading[i] + 3) mod 4;
      end;
      r := row[i] + dRow[heading[i]];
      c := col[i] + dCol[heading[i]];
      if (r >= 1) and (r <= height) and (c >= 1) and (c <= width) then
      begin
        row[i] := r;
        col[i] := c;
      end;
    end;

  for r := 1 to height do
  begin
    for c := 1 to width do
      write(field[r, c], ' ');
    writeln;
  end;
end.
