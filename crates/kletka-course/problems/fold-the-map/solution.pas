var
  a, b, p, folds: longint;
begin
  read(a, b, p);
  folds := 0;
  while (a > p) or (b > p) do
  begin
    if a > b then
      a := (a + 1) div 2
    else
      b := (b + 1) div 2;
    folds := folds + 1;
  end;
  writeln(folds);
end.
