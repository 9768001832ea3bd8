{ Does not paint the starting cell. }
const
  dRow: array[0..3] of longint = (0, -1, 0, 1);
  dCol: array[0..3] of longint = (1, 0, -1, 0);
var
  painted: array[-1000..1000, -1000..1000] of boolean;
  n, d, k, i, row, col, turns, steps: longint;
  top, bottom, left, right: longint;
begin
  read(n, d, k);
  row := 0; col := 0;
  top := 0; bottom := 0; left := 0; right := 0;
  turns := 0; steps := 0;
  for i := 1 to n do
  begin
    row := row + dRow[turns mod 4];
    col := col + dCol[turns mod 4];
    painted[row, col] := true;
    if row < top then top := row;
    if row > bottom then bottom := row;
    if col < left then left := col;
    if col > right then right := col;
    steps := steps + 1;
    if steps = d then
    begin
      steps := 0;
      turns := turns + 1;
      if turns mod 2 = 0 then
        d := d * k;
    end;
  end;

  writeln(bottom - top + 1, ' ', right - left + 1);
  for row := top to bottom do
  begin
    for col := left to right do
      if painted[row, col] then write('*') else write('.');
    writeln;
  end;
end.
