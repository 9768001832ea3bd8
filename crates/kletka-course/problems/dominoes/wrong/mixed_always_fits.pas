{ Takes a standing two-colour domino to fit between any two rows. }
var
  board: array[0..9, 0..9] of longint;
  row, col: longint;
  hasWhite, hasBlack, possible: boolean;
begin
  for row := 1 to 8 do
    for col := 1 to 8 do
      read(board[row, col]);

  possible := true;
  for row := 1 to 8 do
  begin
    hasWhite := false;
    hasBlack := false;
    for col := 1 to 8 do
      if (board[row - 1, col] <> -board[row, col]) and (board[row + 1, col] <> -board[row, col]) then
        if board[row, col] > 0 then hasWhite := true else hasBlack := true;
    if hasWhite and hasBlack then
      possible := false;
  end;

  if possible then writeln('YES') else writeln('NO');
end.
