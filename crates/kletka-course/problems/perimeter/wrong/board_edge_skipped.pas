var
  cut: array[1..8, 1..8] of boolean;
  n, i, r, c, p: longint;
begin
  read(n);
  for i := 1 to n do
  begin
    read(r, c);
    cut[r, c] := true;
  end;
  p := 0;
  for r := 1 to 8 do
    for c := 1 to 8 do
    begin
      if (r < 8) and (cut[r, c] <> cut[r + 1, c]) then p := p + 1;
      if (c < 8) and (cut[r, c] <> cut[r, c + 1]) then p := p + 1;
    end;
  writeln(p);
end.
