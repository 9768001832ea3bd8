var
  wantedInColumn, wantedInRow, inColumn, inRow: array[1..3] of longint;
  code, rest, row, col, i, answer: longint;
  fits: boolean;
begin
  for i := 1 to 3 do read(wantedInColumn[i]);
  for i := 1 to 3 do read(wantedInRow[i]);

  answer := 0;
  for code := 0 to 511 do
  begin
    for i := 1 to 3 do
    begin
      inColumn[i] := 0;
      inRow[i] := 0;
    end;
    rest := code;
    for row := 1 to 3 do
      for col := 1 to 3 do
      begin
        inColumn[col] := inColumn[col] + rest mod 2;
        inRow[row] := inRow[row] + rest mod 2;
        rest := rest div 2;
      end;
    fits := true;
    for i := 1 to 3 do
      if (inColumn[i] <> wantedInColumn[i]) or (inRow[i] <> wantedInRow[i]) then
        fits := false;
    if fits then
      answer := answer + 1;
  end;
  writeln(answer);
end.
