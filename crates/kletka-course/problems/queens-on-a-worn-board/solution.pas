var
  n, j, i: longint;
  board: array[0..15, 0..15] of longint;
  column, rising, falling: array[0..15] of boolean;

function ways(r: longint): longint;
var
  total, c: longint;
  attacked: boolean;
begin
  if r = n then
    exit(1);
  total := 0;
  for c := 0 to n - 1 do
  begin
    attacked := column[c] or rising[r + c] or falling[r - c + n];
    if (board[r][c] = 0) and not attacked then
    begin
      column[c] := true;
      rising[r + c] := true;
      falling[r - c + n] := true;
      total := total + ways(r + 1);
      column[c] := false;
      rising[r + c] := false;
      falling[r - c + n] := false;
    end;
  end;
  ways := total;
end;

begin
  read(n);
  for i := 0 to n - 1 do
    for j := 0 to n - 1 do
      read(board[i][j]);
  writeln(ways(0));
end.
