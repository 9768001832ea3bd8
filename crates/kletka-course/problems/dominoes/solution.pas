var
  board: array[0..7, 0..7] of longint;
  whiteHalves, whiteCells: array[1..32] of longint;
  colouring, row, col, domino: longint;
  fits, found: boolean;
begin
  for row := 0 to 7 do
    for col := 0 to 7 do
    begin
      read(board[row, col]);
      if board[row, col] > 0 then
        inc(whiteHalves[board[row, col]]);
    end;

  found := false;
  for colouring := 0 to 255 do
  begin
    for domino := 1 to 32 do
      whiteCells[domino] := 0;
    for row := 0 to 7 do
      if (colouring shr row) mod 2 = 1 then
        for col := 0 to 7 do
          inc(whiteCells[abs(board[row, col])]);
    fits := true;
    for domino := 1 to 32 do
      if whiteCells[domino] <> whiteHalves[domino] then
        fits := false;
    if fits then
      found := true;
  end;

  if found then writeln('YES') else writeln('NO');
end.
