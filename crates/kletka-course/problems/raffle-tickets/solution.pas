var
  f: text;
  k, digit, x, count, greatest: longint;
begin
  read(k, digit);
  assign(f, 'tickets.txt');
  reset(f);
  count := 0;
  greatest := 0;
  while not eof(f) do
  begin
    readln(f, x);
    if (x mod k = 0) and (x mod 10 <> digit) then
    begin
      count := count + 1;
      if x > greatest then
        greatest := x;
    end;
  end;
  writeln(count, ' ', greatest);
end.
