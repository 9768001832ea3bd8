var
  games, game, n, i, heap, x: longint;
begin
  read(games);
  for game := 1 to games do
  begin
    read(n);
    x := 0;
    for i := 1 to n do
    begin
      read(heap);
      x := x xor heap;
    end;
    if x <> 0 then
      writeln('first')
    else
      writeln('second');
  end;
end.
