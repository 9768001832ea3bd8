var
  f: text;
  k, previous, x, count, greatest: longint;
begin
  read(k);
  assign(f, 'signal.txt');
  reset(f);
  count := 0;
  greatest := -1000000;
  readln(f, previous);
  while not eof(f) do
  begin
    readln(f, x);
    if ((previous < 0) <> (x < 0)) and ((previous + x) mod k = 0) then
    begin
      count := count + 1;
      if previous + x > greatest then
        greatest := previous + x;
    end;
    previous := x;
  end;
  writeln(count, ' ', greatest);
end.
