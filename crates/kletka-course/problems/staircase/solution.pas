var
  n, row, digit: longint;
begin
  read(n);
  for row := 1 to n do
  begin
    for digit := 1 to row do
      write(digit);
    writeln;
  end;
end.
