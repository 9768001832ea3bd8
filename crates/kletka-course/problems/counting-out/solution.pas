var
  playing: array[0..99] of longint;
  n, k, i, turn, words: longint;
begin
  read(n, k);
  for i := 0 to n - 1 do
    playing[i] := 1;
  i := n - 1;
  for turn := 1 to n do
  begin
    words := 0;
    while words < k do
    begin
      i := (i + 1) mod n;
      words := words + playing[i];
    end;
    playing[i] := 0;
    write(i + 1, ' ');
  end;
  writeln;
end.
