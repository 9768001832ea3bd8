var
  ones, twos, threes: longint;
begin
  read(ones, twos, threes);
  writeln(4 * ones + 8 * twos + 10 * threes);
end.
